package net.minecraft.world.entity;

public enum MoverType {
  SELF,
  PLAYER,
  PISTON
}
