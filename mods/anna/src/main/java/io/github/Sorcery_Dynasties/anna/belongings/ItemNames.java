package io.github.Sorcery_Dynasties.anna.belongings;

import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;

/** What the game calls an item. */
public final class ItemNames {
  private ItemNames() {}

  @SuppressWarnings("deprecation")
  public static ResourceLocation idOf(Item item) {
    return BuiltInRegistries.ITEM.getKey(item);
  }

  /** Some mods name their items with client classes, which a dedicated server lacks. */
  public static Component shownName(ItemStack stack) {
    try {
      return stack.getHoverName();
    } catch (RuntimeException | LinkageError e) {
      return Component.literal(idOf(stack.getItem()).toString());
    }
  }
}
