package io.github.Sorcery_Dynasties.instincts.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Quotes what a user typed, and finds what he may have meant. */
final class Spelling {
  private static final int MAX_QUOTED_CHARS = 160;

  private Spelling() {}

  /** Safe to log and to send as chat. */
  static String quote(Object text) {
    return '"' + clip(String.valueOf(text)).replaceAll("[\\p{Cc}§]", "?") + '"';
  }

  /** The end of a warning. */
  static String suggest(String typed, Collection<String> valid) {
    String wanted = clip(typed).toLowerCase(Locale.ROOT);
    return valid.stream()
        .sorted()
        .map(name -> new Candidate(name, edits(wanted, name.toLowerCase(Locale.ROOT))))
        .min(Comparator.comparingInt(Candidate::edits))
        .map(nearest -> "; the nearest is " + nearest.name())
        .orElse("");
  }

  private record Candidate(String name, int edits) {}

  private static String clip(String text) {
    return text.substring(0, Math.min(text.length(), MAX_QUOTED_CHARS));
  }

  private static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
