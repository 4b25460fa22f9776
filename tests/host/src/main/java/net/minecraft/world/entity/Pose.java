package net.minecraft.world.entity;

public enum Pose {
  STANDING,
  FALL_FLYING,
  SLEEPING,
  SWIMMING,
  SPIN_ATTACK,
  CROUCHING,
  DYING
}
