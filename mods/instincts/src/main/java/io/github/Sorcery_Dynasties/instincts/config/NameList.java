package io.github.Sorcery_Dynasties.instincts.config;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A list of ids, {@code #tags}, {@code @categories} and patterns with one {@code *}. */
public record NameList(List<String> entries) {
  private static final int MAX_CHARS = 256;
  private static final Pattern ID =
      Pattern.compile("(#?)\\s*(?:([a-z0-9_.*-]+)\\s*:\\s*)?([a-z0-9_.*/-]+)");

  public boolean contains(Names names) {
    return entries.stream().anyMatch(entry -> matches(entry, names));
  }

  private static boolean matches(String entry, Names names) {
    int star = entry.indexOf('*');
    if (star < 0) {
      return entry.equals(names.id()) || names.groups().contains(entry);
    }
    return names.id().startsWith(entry.substring(0, star))
        && names.id().substring(star).endsWith(entry.substring(star + 1));
  }

  /**
   * Reads an entry in any letter case, with or without {@code minecraft:}.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static String normalize(String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    if (text.length() > MAX_CHARS) {
      throw new IllegalArgumentException("it is longer than " + MAX_CHARS + " characters");
    }
    if (text.matches("@\\w+")) {
      return text;
    }
    Matcher parts = ID.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("expected an id such as minecraft:zombie");
    }
    if (text.chars().filter(c -> c == '*').count() > (text.startsWith("#") ? 0 : 1)) {
      throw new IllegalArgumentException("an id takes one * at most, and a tag none");
    }
    String implied = text.startsWith("*") ? "" : "minecraft:";
    String namespace = parts.group(2) == null ? implied : parts.group(2) + ":";
    return parts.group(1) + namespace + parts.group(3);
  }
}
