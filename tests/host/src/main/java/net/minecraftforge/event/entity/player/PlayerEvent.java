package net.minecraftforge.event.entity.player;

import net.minecraft.resources.ResourceKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import net.minecraftforge.event.entity.living.LivingEvent;

public class PlayerEvent extends LivingEvent {
  public PlayerEvent(Player player) {
    super(player);
  }

  @Override
  public Player getEntity() {
    return (Player) super.getEntity();
  }

  public static class Clone extends PlayerEvent {
    private final Player original;
    private final boolean died;

    public Clone(Player player, Player original, boolean died) {
      super(player);
      this.original = original;
      this.died = died;
    }

    public Player getOriginal() {
      return original;
    }

    public boolean isWasDeath() {
      return died;
    }
  }

  public static class PlayerLoggedInEvent extends PlayerEvent {
    public PlayerLoggedInEvent(Player player) {
      super(player);
    }
  }

  public static class PlayerChangedDimensionEvent extends PlayerEvent {
    public PlayerChangedDimensionEvent(
        Player player, ResourceKey<Level> from, ResourceKey<Level> to) {
      super(player);
    }
  }

  /** The host tracks nothing, so only tests post this. */
  public static class StartTracking extends PlayerEvent {
    private final Entity tracked;

    public StartTracking(Player player, Entity tracked) {
      super(player);
      this.tracked = tracked;
    }

    public Entity getTarget() {
      return tracked;
    }
  }

  public static class PlayerLoggedOutEvent extends PlayerEvent {
    public PlayerLoggedOutEvent(Player player) {
      super(player);
    }
  }

  public static class PlayerRespawnEvent extends PlayerEvent {
    public PlayerRespawnEvent(Player player, boolean fromTheEnd) {
      super(player);
    }
  }
}
