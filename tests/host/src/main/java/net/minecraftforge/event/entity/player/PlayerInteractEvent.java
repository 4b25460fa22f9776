package net.minecraftforge.event.entity.player;

import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import net.minecraftforge.eventbus.api.Cancelable;

/** Never posted: nobody uses a block in the host. */
public class PlayerInteractEvent extends PlayerEvent {

  private PlayerInteractEvent(Player player) {
    super(player);
  }

  public Level getLevel() {
    return getEntity().level();
  }

  public BlockPos getPos() {
    throw new UnsupportedOperationException("The host has no use of blocks");
  }

  @Cancelable
  public static class RightClickBlock extends PlayerInteractEvent {
    private RightClickBlock(Player player) {
      super(player);
    }
  }
}
