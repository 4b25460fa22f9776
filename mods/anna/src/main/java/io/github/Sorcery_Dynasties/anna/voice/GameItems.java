package io.github.Sorcery_Dynasties.anna.voice;

import io.github.Sorcery_Dynasties.anna.belongings.ItemNames;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.locale.Language;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;

/** Reads items' names from the game. A dedicated server has them in English, other mods' too. */
final class GameItems {
  private GameItems() {}

  static ItemKind kindOf(ItemStack stack) {
    return kindOf(stack.getItem(), ItemNames.shownName(stack).getString());
  }

  /** Every item in the registry, and every potion and tipped arrow. */
  @SuppressWarnings("deprecation")
  static Catalogue catalogue() {
    Stream<String> items =
        BuiltInRegistries.ITEM.stream()
            .map(item -> kindOf(new ItemStack(item)))
            .flatMap(kind -> kind.names().stream());
    Stream<String> potions =
        Language.getInstance().getLanguageData().entrySet().stream()
            .filter(text -> text.getKey().startsWith("item.") && text.getKey().contains(".effect."))
            .map(Map.Entry::getValue);
    return new Catalogue(Stream.concat(items, potions));
  }

  private static ItemKind kindOf(Item item, String shownName) {
    ResourceLocation id = ItemNames.idOf(item);
    String subtitleKey = "item." + id.getNamespace() + "." + id.getPath() + ".desc";
    return new ItemKind(
        id.toString(),
        Words.withoutFormatting(shownName),
        Language.getInstance().getOrDefault(subtitleKey, ""));
  }
}
