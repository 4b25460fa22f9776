package com.mrcrayfish.guns.util;

import net.minecraft.world.item.ItemStack;

/** Stands in for that of MrCrayfish's Gun Mod. */
public final class GunModifierHelper {
  private GunModifierHelper() {}

  public static boolean isSilencedFire(ItemStack gun) {
    return gun.getTag() != null && gun.getTag().getBoolean("suppressor");
  }
}
