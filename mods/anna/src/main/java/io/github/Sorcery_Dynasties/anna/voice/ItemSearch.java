package io.github.Sorcery_Dynasties.anna.voice;

import java.util.List;
import java.util.function.Predicate;

/** Finds out which of her items a name means. */
final class ItemSearch {
  private final List<ItemKind> held;
  private final Catalogue catalogue;

  ItemSearch(List<ItemKind> held, Catalogue catalogue) {
    this.held = held.stream().distinct().toList();
    this.catalogue = catalogue;
  }

  /** The kinds that fit best: one, none, or several if the name is ambiguous. */
  List<ItemKind> find(AskedName asked) {
    List<Predicate<ItemKind>> closestFirst =
        List.of(
            kind -> asked.isSpeltAs(Name.of(kind.shownName())),
            kind -> asked.is(Name.of(kind.shownName())),
            kind -> hasName(kind, asked::is),
            // "Diamond" is an item, so it does not mean her diamond sword.
            kind -> hasName(kind, asked::isPartOf) && !catalogue.hasName(asked::is));
    return closestFirst.stream()
        .map(fits -> held.stream().filter(fits).toList())
        .filter(kinds -> !kinds.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Whether any item, hers or not, has such a name. */
  boolean exists(Predicate<Name> test) {
    return held.stream().anyMatch(kind -> hasName(kind, test)) || catalogue.hasName(test);
  }

  private static boolean hasName(ItemKind kind, Predicate<Name> test) {
    return kind.names().stream().map(Name::of).anyMatch(test);
  }
}
