package net.minecraft.world.item;

import java.util.Locale;

public enum ArmorMaterials implements ArmorMaterial {
  LEATHER,
  CHAIN,
  IRON,
  GOLD,
  DIAMOND,
  NETHERITE;

  @Override
  public String getName() {
    return this == CHAIN ? "chainmail" : name().toLowerCase(Locale.ROOT);
  }
}
