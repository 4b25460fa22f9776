package io.github.Sorcery_Dynasties.anna.voice;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The names of all the items that exist, which tell a name that she lacks from an unknown one. */
final class Catalogue {
  private final List<Name> names;

  Catalogue(Stream<String> names) {
    this.names = names.distinct().map(Name::of).distinct().toList();
  }

  boolean hasName(Predicate<Name> test) {
    return names.stream().anyMatch(test);
  }
}
