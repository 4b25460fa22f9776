package io.github.Sorcery_Dynasties.anna.voice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The name that a player has typed, ready to be compared with many items' names. */
final class AskedName {
  private final Name typed;
  private final List<Set<String>> wordForms;
  private final Set<String> letterForms;

  AskedName(List<String> words) {
    typed = Name.of(words);
    wordForms = typed.words().stream().map(WordForms::of).toList();
    letterForms = WordForms.of(typed.letters());
  }

  boolean isSpeltAs(Name name) {
    return typed.letters().equals(name.letters());
  }

  /** In any order and number: "iron blocks" is "Block of Iron", and "pork chop" is "Porkchop". */
  boolean is(Name name) {
    return letterForms.contains(name.letters())
        || name.words().size() == wordForms.size() && isPartOf(name);
  }

  boolean isPartOf(Name name) {
    List<String> unmatched = new ArrayList<>(name.words());
    for (Set<String> forms : wordForms) {
      Optional<String> match = unmatched.stream().filter(forms::contains).findFirst();
      if (match.isEmpty()) {
        return false;
      }
      unmatched.remove(match.get());
    }
    return !wordForms.isEmpty();
  }
}
