package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A list entry: an id, {@code #tag}, {@code @category}, or a pattern with one {@code *}. */
public record Selector(Predicate<Identity> test) {
  private static final int MAX_CHARS = 256;
  private static final Pattern ID =
      Pattern.compile("(#?)\\s*(?:([a-z0-9_.*-]+)\\s*:\\s*)?([a-z0-9_.*/-]+)");

  public static boolean anyMatches(List<Selector> selectors, Identity subject) {
    return selectors.stream().anyMatch(selector -> selector.test.test(subject));
  }

  /**
   * Reads an entry in any letter case, with or without {@code minecraft:}.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  public static Selector parse(String entry, boolean ofEntities) {
    String text = entry.strip().toLowerCase(Locale.ROOT);
    if (ofEntities && text.matches("@\\w+")) {
      return new Selector(subject -> text.equals("@" + subject.category()));
    }
    Matcher parts = ID.matcher(text);
    if (text.length() > MAX_CHARS || !parts.matches()) {
      throw new IllegalArgumentException("expected an id such as minecraft:zombie");
    }
    String implied = text.startsWith("*") ? "" : "minecraft:";
    String id = (parts.group(2) == null ? implied : parts.group(2) + ":") + parts.group(3);
    boolean isTag = !parts.group(1).isEmpty();
    String[] ends = id.split("\\*", -1);
    if (ends.length > (isTag ? 1 : 2)) {
      throw new IllegalArgumentException("an id takes one * at most, and a tag none");
    }
    if (ends.length == 1) {
      return new Selector(subject -> isTag ? subject.tags().contains(id) : subject.id().equals(id));
    }
    return new Selector(
        subject ->
            subject.id().startsWith(ends[0])
                && subject.id().substring(ends[0].length()).endsWith(ends[1]));
  }
}
