package io.github.Sorcery_Dynasties.anna.voice;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The other ways to write a word of an item's name. */
final class WordForms {
  /** Pairs of endings: singular and plural, and then two spellings. */
  private static final List<String[]> ENDINGS =
      Stream.of(
              "/s s/ses x/xes z/zes ch/ches sh/shes o/oes y/ies f/ves fe/ves ff/ves us/i um/a a/ae",
              "foot/feet tooth/teeth goose/geese mouse/mice man/men",
              "gold/golden wood/wooden armor/armour gray/grey disc/disk")
          .flatMap(row -> Stream.of(row.split(" ")))
          .map(pair -> pair.split("/"))
          .toList();

  private WordForms() {}

  /** Includes the word. Most of the rest are no English, and so match no name. */
  static Set<String> of(String word) {
    Set<String> forms = new HashSet<>(Set.of(word));
    for (String[] pair : ENDINGS) {
      for (int side = 0; side < 2; side++) {
        if (word.endsWith(pair[side])) {
          forms.add(word.substring(0, word.length() - pair[side].length()) + pair[1 - side]);
        }
      }
    }
    return forms;
  }
}
