package net.minecraft.world.level.pathfinder;

public enum PathComputationType {
  LAND,
  WATER,
  AIR
}
