package net.minecraftforge.event;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Cancelable;
import net.minecraftforge.eventbus.api.Event;

@Cancelable
public class VanillaGameEvent extends Event {
  private final Level level;
  private final GameEvent event;
  private final Vec3 position;
  private final GameEvent.Context context;

  public VanillaGameEvent(Level level, GameEvent event, Vec3 position, GameEvent.Context context) {
    this.level = level;
    this.event = event;
    this.position = position;
    this.context = context;
  }

  public Level getLevel() {
    return level;
  }

  public Entity getCause() {
    return context.sourceEntity();
  }

  public GameEvent getVanillaEvent() {
    return event;
  }

  public Vec3 getEventPosition() {
    return position;
  }

  public GameEvent.Context getContext() {
    return context;
  }
}
