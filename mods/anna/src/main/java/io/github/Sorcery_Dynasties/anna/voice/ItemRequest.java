package io.github.Sorcery_Dynasties.anna.voice;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How many of what a player asks for.
 *
 * @param number as he said it, which may be zero, absurd or NaN
 */
record ItemRequest(double number, Unit unit, List<String> name) {
  enum Unit {
    ITEMS,
    STACKS,
    /** All that she has, whatever the number. */
    ALL
  }

  private static final String ARTICLES = "(?:(?:a|an|the|some|my|your|those|that|of|another) )*+";

  /** Matches any words that each end in a space. */
  private static final Pattern PHRASE =
      Pattern.compile(
          ARTICLES
              + "(?<all>(?:all|every|everything) )?"
              + ARTICLES
              + "(?<number>(?:%s )*+)(?:x |more )?".formatted(Numbers.WORD)
              + "(?:(?<stacks>stacks? )|(?:pieces?|pairs?|sets?|loaf|loaves|sheets?|bits?) of )?"
              + ARTICLES
              + "(?<name>.*?)(?:(?<![^ ])(?<times>x\\d+) )?");

  /** Reads the words after "give me". */
  static ItemRequest read(List<String> words, ItemSearch search) {
    Matcher phrase =
        PHRASE.matcher(words.stream().map(word -> word + " ").collect(Collectors.joining()));
    phrase.matches();
    List<String> name = Words.of(phrase.group("name"));
    // A name may itself begin like an amount: "Four Leaf Clover", "a Four Leaf Clover".
    for (int start = 0; start < words.size() - name.size(); start++) {
      List<String> longer = words.subList(start, words.size());
      var asked = new AskedName(longer);
      if (search.exists(item -> item.words().indexOf(longer.get(0)) == 0 && asked.is(item))) {
        ItemRequest amount = read(words.subList(0, start), search);
        return new ItemRequest(amount.number, amount.unit, longer);
      }
    }
    List<String> number =
        Words.of(phrase.group("number") + Objects.requireNonNullElse(phrase.group("times"), ""));
    return new ItemRequest(number.isEmpty() ? 1 : Numbers.valueOf(number), unitOf(phrase), name);
  }

  private static Unit unitOf(Matcher phrase) {
    if (phrase.group("all") != null) {
      return Unit.ALL;
    }
    return phrase.group("stacks") == null ? Unit.ITEMS : Unit.STACKS;
  }
}
