package net.minecraft.world.entity;

import net.minecraft.world.level.Level;

public abstract class PathfinderMob extends Mob {
  protected PathfinderMob(EntityType<?> type, Level level) {
    super(type, level);
  }
}
