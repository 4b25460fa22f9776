package io.github.Sorcery_Dynasties.anna.guard;

import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/** A guard's target, and where she believes it to be. */
public record ChosenTarget(LivingEntity entity, Vec3 position, boolean inSight) {
  private static final double HUMAN_WIDTH = 0.6;

  /** From feet to feet, as if both were as slim as a player. */
  double distanceFrom(Mob guard) {
    double bulk = (guard.getBbWidth() + entity.getBbWidth()) / 2 - HUMAN_WIDTH;
    return guard.position().distanceTo(position) - Math.max(0, bulk);
  }
}
