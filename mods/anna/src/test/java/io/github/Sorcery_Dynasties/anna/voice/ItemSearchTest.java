package io.github.Sorcery_Dynasties.anna.voice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ItemSearchTest {
  private static final List<ItemKind> HELD =
      List.of(
          kind("minecraft:iron_block", "Block of Iron"),
          kind("minecraft:experience_bottle", "Bottle o' Enchanting"),
          kind("minecraft:jack_o_lantern", "Jack o'Lantern"),
          kind("minecraft:rabbit_foot", "Rabbit's Foot"),
          kind("minecraft:oak_leaves", "Oak Leaves"),
          kind("minecraft:glass", "Glass"),
          kind("minecraft:glass_pane", "Glass Pane"),
          kind("minecraft:cactus", "Cactus"),
          kind("minecraft:brick", "Brick"),
          kind("minecraft:bricks", "Bricks"),
          kind("minecraft:map", "Empty Map"),
          kind("minecraft:filled_map", "Map"),
          kind("minecraft:cooked_beef", "Steak"),
          kind("minecraft:chainmail_helmet", "Chainmail Helmet"),
          kind("minecraft:golden_apple", "Golden Apple"),
          kind("minecraft:enchanted_golden_apple", "Enchanted Golden Apple"),
          kind("minecraft:diamond_sword", "Diamond Sword"),
          kind("minecraft:iron_sword", "Iron Sword"),
          kind("minecraft:music_disc_cat", "Music Disc"),
          kind("minecraft:music_disc_13", "Music Disc"),
          new ItemKind(
              "minecraft:piglin_banner_pattern", "Banner Pattern", "Banner Pattern", "Snout"),
          new ItemKind("minecraft:lapis_ore", "Lapislazulierz", "Lapis Lazuli Ore", ""),
          kind("minecraft:copper_ingot", "Copper Ingot"),
          kind("mod:copper_ingot", "Copper Ingot"),
          kind("mod:cape", "Cape"));
  private static final ItemSearch SEARCH =
      new ItemSearch(HELD, new Catalogue(Stream.of("Diamond", "Apple")));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          blocks of iron          | iron_block
          iron blocks             | iron_block
          bottles of enchanting   | experience_bottle
          jack-o'-lanterns        | jack_o_lantern
          jack olantern           | jack_o_lantern
          rabbit’s feet           | rabbit_foot
          oak leaf                | oak_leaves
          glass                   | glass
          cacti                   | cactus
          cactuses                | cactus
          brick                   | brick
          bricks                  | bricks
          maps                    | filled_map
          empty maps              | map
          cooked beef             | cooked_beef
          chain mail helmets      | chainmail_helmet
          helmet                  | chainmail_helmet
          gold apples             | golden_apple
          enchanted golden apples | enchanted_golden_apple
          minecraft:iron_sword    | iron_sword
          cat disc                | music_disc_cat
          lapis lazuli ores       | lapis_ore
          snout banner patterns   | piglin_banner_pattern
          """)
  void findsTheOneThatIsMeant(String name, String path) {
    assertThat(find(name)).extracting(ItemKind::id).containsExactly("minecraft:" + path);
  }

  @ParameterizedTest
  @ValueSource(strings = {"diamond", "apples", "cap", "of the", "wooden sword"})
  void givesNothingElseInsteadOfWhatSheLacks(String name) {
    assertThat(find(name)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sword", "music discs", "copper ingot"})
  void eachChoiceForAnAmbiguousNameCanBeAskedFor(String name) {
    List<ItemKind> choices = find(name);
    assertThat(choices)
        .hasSize(2)
        .allSatisfy(kind -> assertThat(find(kind.nameAmong(choices))).containsExactly(kind));
  }

  private static List<ItemKind> find(String name) {
    return SEARCH.find(new AskedName(Words.of(name)));
  }

  private static ItemKind kind(String id, String name) {
    return new ItemKind(id, name, name, "");
  }
}
