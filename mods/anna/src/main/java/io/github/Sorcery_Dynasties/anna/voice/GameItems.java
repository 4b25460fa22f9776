package io.github.Sorcery_Dynasties.anna.voice;

import io.github.Sorcery_Dynasties.anna.belongings.ItemNames;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;

/** The names of the items in the game's registry. */
final class GameItems {
  private final Map<String, String> english;
  private final Catalogue catalogue;

  @SuppressWarnings("deprecation")
  GameItems() {
    Registry<Item> registry = BuiltInRegistries.ITEM;
    english = EnglishTexts.read(registry.keySet().stream().map(ResourceLocation::getNamespace));
    Stream<String> items =
        registry.stream().flatMap(item -> kindOf(new ItemStack(item)).names().stream());
    Stream<String> potionsAndTippedArrows =
        english.keySet().stream()
            .filter(key -> key.startsWith("item.") && key.contains(".effect."))
            .map(english::get);
    catalogue = new Catalogue(Stream.concat(items, potionsAndTippedArrows));
  }

  Catalogue catalogue() {
    return catalogue;
  }

  ItemKind kindOf(ItemStack stack) {
    String key = ItemNames.languageKey(stack);
    String shown = Words.withoutFormatting(ItemNames.shownName(stack).getString());
    String inEnglish = Words.withoutFormatting(english.getOrDefault(key, shown));
    return new ItemKind(
        ItemNames.idOf(stack.getItem()).toString(),
        shown.equals(key) ? inEnglish : shown,
        inEnglish,
        english.getOrDefault(key + ".desc", ""));
  }
}
