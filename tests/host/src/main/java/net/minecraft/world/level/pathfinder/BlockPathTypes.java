package net.minecraft.world.level.pathfinder;

/** Only the kinds of ground that our mods name. */
public enum BlockPathTypes {
  WALKABLE,
  POWDER_SNOW,
  LAVA,
  WATER,
  DANGER_FIRE,
  DAMAGE_FIRE,
  DAMAGE_OTHER,
  DAMAGE_CAUTIOUS
}
