package ttv.migami.jeg.util;

import net.minecraft.world.item.ItemStack;

/** Stands in for that of Just Enough Guns. */
public final class GunModifierHelper {
  private GunModifierHelper() {}

  public static boolean isSilencedFire(ItemStack gun) {
    return gun.getTag() != null && gun.getTag().getBoolean("suppressor");
  }
}
