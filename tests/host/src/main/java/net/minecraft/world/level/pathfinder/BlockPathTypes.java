package net.minecraft.world.level.pathfinder;

/** Only the kinds of ground that our mods name. */
public enum BlockPathTypes {
  WALKABLE,
  POWDER_SNOW,
  LAVA,
  WATER,
  DAMAGE_FIRE,
  DAMAGE_OTHER
}
