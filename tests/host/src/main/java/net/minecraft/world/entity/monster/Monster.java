package net.minecraft.world.entity.monster;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.level.Level;

public abstract class Monster extends PathfinderMob implements Enemy {
  protected Monster(EntityType<?> type, Level level) {
    super(type, level);
  }
}
