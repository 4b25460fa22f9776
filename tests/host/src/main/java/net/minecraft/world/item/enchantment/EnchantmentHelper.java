package net.minecraft.world.item.enchantment;

import aperioculos.host.Srg;
import java.util.Map;
import net.minecraft.world.item.ItemStack;

public class EnchantmentHelper {
  @Srg("m_44831_")
  public static Map<Enchantment, Integer> getEnchantments(ItemStack stack) {
    throw new UnsupportedOperationException("The host has no enchantments");
  }

  @Srg("m_44920_")
  public static boolean hasBindingCurse(ItemStack stack) {
    throw new UnsupportedOperationException("The host has no enchantments");
  }
}
