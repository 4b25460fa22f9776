package io.github.Sorcery_Dynasties.anna.voice;

import java.util.List;

/**
 * Items that a player cannot tell apart by name. Two potions are two kinds; a worn sword and a new
 * one are the same.
 *
 * @param shownName as on its tooltip, which differs from the English one if it has been renamed
 * @param subtitle what tells apart items that share a name, such as a banner pattern's "Snout"
 */
record ItemKind(String id, String shownName, String englishName, String subtitle) {
  /** What it answers to, the most familiar first. */
  List<String> names() {
    String path = id.substring(id.indexOf(':') + 1).replace('_', ' ');
    return List.of(shownName, englishName, path, (subtitle + " " + englishName).strip(), id);
  }

  /** The first of its names that none of the others has. */
  String nameAmong(List<ItemKind> kinds) {
    List<Name> taken =
        kinds.stream()
            .filter(other -> !other.equals(this))
            .flatMap(other -> other.names().stream())
            .map(Name::of)
            .toList();
    return names().stream()
        .filter(name -> !taken.contains(Name.of(name)))
        .findFirst()
        .orElse(shownName);
  }
}
