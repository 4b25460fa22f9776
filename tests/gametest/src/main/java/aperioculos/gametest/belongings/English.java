package aperioculos.gametest.belongings;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The singular and plural of the game's item names, by other means than Anna's. */
final class English {
  /** The noun that takes the plural comes before "of", "with" and the like, or else last. */
  private static final Pattern NOUN = Pattern.compile("(\\w+)(?= (?:of|o'|with|on a) |$)");

  private static final Map<String, String> IRREGULAR =
      Map.of(
          "Leaf",
          "Leaves",
          "Bookshelf",
          "Bookshelves",
          "Foot",
          "Feet",
          "Cactus",
          "Cacti",
          "Fungus",
          "Fungi",
          "Hypha",
          "Hyphae",
          "Potato",
          "Potatoes",
          "Mycelium",
          "Mycelia",
          "Dripleaf",
          "Dripleaves");
  private static final Set<String> UNCHANGED =
      Set.of(
          ("Armor Bamboo Beef Boots Bread Cod Debris Dirt Elytra Fish Flesh Glass Gold Grass Gravel"
                  + " Ice Iron Lazuli Leggings Mutton Pants Pufferfish Salmon Sand Shears TNT Wool")
              .split(" "));

  private English() {}

  static String singular(String name) {
    return NOUN.matcher(name).replaceFirst(noun -> singularNoun(noun.group()));
  }

  static String plural(String name) {
    return NOUN.matcher(name).replaceFirst(noun -> pluralNoun(singularNoun(noun.group())));
  }

  private static String singularNoun(String noun) {
    if (UNCHANGED.contains(noun) || IRREGULAR.containsKey(noun)) {
      return noun;
    }
    return IRREGULAR.keySet().stream()
        .filter(singular -> IRREGULAR.get(singular).equals(noun))
        .findAny()
        .orElse(noun.replaceAll("ies$", "y").replaceAll("(?<!s)s$", ""));
  }

  private static String pluralNoun(String noun) {
    if (UNCHANGED.contains(noun) || IRREGULAR.containsKey(noun)) {
      return IRREGULAR.getOrDefault(noun, noun);
    }
    if (noun.matches(".*[^aeiou]y")) {
      return noun.replaceAll("y$", "ies");
    }
    return noun + (noun.matches(".*(s|x|z|ch|sh)") ? "es" : "s");
  }
}
