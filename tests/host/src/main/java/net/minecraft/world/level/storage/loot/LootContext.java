package net.minecraft.world.level.storage.loot;

public class LootContext {
  private LootContext() {}
}
