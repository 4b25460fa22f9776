package net.minecraft.world.entity.decoration;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

public class ArmorStand extends LivingEntity {
  public ArmorStand(EntityType<?> type, Level level) {
    super(type, level);
  }
}
