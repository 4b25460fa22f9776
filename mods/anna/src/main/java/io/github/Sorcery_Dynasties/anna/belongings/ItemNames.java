package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.function.Function;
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

  public static Component shownName(ItemStack stack) {
    return orById(stack, ItemStack::getHoverName, Component::literal);
  }

  public static String languageKey(ItemStack stack) {
    return orById(stack, ItemStack::getDescriptionId, id -> id);
  }

  /** Some mods name their items with client classes, which a dedicated server lacks. */
  private static <T> T orById(
      ItemStack stack, Function<ItemStack, T> name, Function<String, T> fromId) {
    try {
      return name.apply(stack);
    } catch (RuntimeException | LinkageError e) {
      return fromId.apply(idOf(stack.getItem()).toString());
    }
  }
}
