package com.tacz.guns.api.item;

import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.item.ItemStack;

/** Stands in for TaCZ's. */
public interface IGun {
  ResourceLocation getGunId(ItemStack stack);
}
