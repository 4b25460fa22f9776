package io.github.Sorcery_Dynasties.anna.voice;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a number in digits or in English words. */
final class Numbers {
  private static final List<String> UNITS =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
                  + " fifteen sixteen seventeen eighteen nineteen")
              .split(" "));
  private static final List<String> TENS =
      List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
  private static final Map<String, Double> FACTORS =
      Map.of(
          "minus",
          -1.0,
          "couple",
          2.0,
          "few",
          3.0,
          "dozen",
          12.0,
          "hundred",
          1e2,
          "thousand",
          1e3,
          "million",
          1e6,
          "billion",
          1e9);
  private static final String DIGITS = "x?-?\\.?\\d[\\d.,/]*x?";

  /** A regular expression for one word of a number. */
  static final String WORD =
      Stream.of(List.of(DIGITS), UNITS, TENS, FACTORS.keySet())
          .flatMap(Collection::stream)
          .collect(Collectors.joining("|", "(?:", ")"));

  private Numbers() {}

  /** Of words that each match {@link #WORD}. NaN for a fraction, or what is not one number. */
  static double valueOf(List<String> words) {
    if (words.get(0).equals("minus")) {
      return -1;
    }
    double value = 0;
    double room = Double.POSITIVE_INFINITY;
    for (String word : words) {
      if (FACTORS.containsKey(word)) {
        value = (Double.isInfinite(room) ? 1 : value) * FACTORS.get(word);
        room = FACTORS.get(word);
      } else {
        double term = valueOf(word);
        value += term < room ? term : Double.NaN;
        room = TENS.contains(word) ? 10 : 0;
      }
    }
    return value;
  }

  private static double valueOf(String word) {
    if (UNITS.contains(word)) {
      return UNITS.indexOf(word);
    }
    if (TENS.contains(word)) {
      return 20 + 10 * TENS.indexOf(word);
    }
    String digits = word.replaceAll("x|,(?=\\d{3}(?!\\d))", "");
    return digits.matches("-?\\d+") ? Double.parseDouble(digits) : Double.NaN;
  }
}
