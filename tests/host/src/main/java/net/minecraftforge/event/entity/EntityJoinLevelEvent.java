package net.minecraftforge.event.entity;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraftforge.eventbus.api.Cancelable;

@Cancelable
public class EntityJoinLevelEvent extends EntityEvent {
  private final Level level;

  public EntityJoinLevelEvent(Entity entity, Level level) {
    super(entity);
    this.level = level;
  }

  public Level getLevel() {
    return level;
  }

  /** The host puts saved entities back as new ones. */
  public boolean loadedFromDisk() {
    return false;
  }
}
