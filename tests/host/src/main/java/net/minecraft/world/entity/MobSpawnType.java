package net.minecraft.world.entity;

/** Only the causes that our mods name. */
public enum MobSpawnType {
  SPAWN_EGG,
  DISPENSER
}
