package net.minecraft.world.level.pathfinder;

/** Only the kinds of ground that our mods name. */
public enum BlockPathTypes {
  BLOCKED,
  WALKABLE,
  POWDER_SNOW,
  DANGER_POWDER_SNOW,
  FENCE,
  LAVA,
  WATER,
  WATER_BORDER,
  DANGER_FIRE,
  DAMAGE_FIRE,
  DAMAGE_OTHER,
  LEAVES,
  DAMAGE_CAUTIOUS
}
