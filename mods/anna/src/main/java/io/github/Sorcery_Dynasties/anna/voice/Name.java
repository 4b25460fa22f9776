package io.github.Sorcery_Dynasties.anna.voice;

import java.util.List;
import java.util.Set;

/**
 * An item's name, as the words that carry its meaning.
 *
 * @param letters all of its words, run together
 */
record Name(List<String> words, String letters) {
  private static final Set<String> LINKING_WORDS =
      Set.of("a", "and", "o", "of", "on", "the", "with");

  static Name of(String text) {
    return of(Words.of(text));
  }

  static Name of(List<String> words) {
    return new Name(
        words.stream().filter(word -> !LINKING_WORDS.contains(word)).toList(),
        String.join("", words));
  }
}
