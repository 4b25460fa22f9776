package io.github.Sorcery_Dynasties.aperioculos.reduced;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** An entry of {@code silentArmorMaterials}. An empty namespace stands for any. */
record ArmorName(String namespace, String pattern) {
  /** Throws IllegalArgumentException if the entry is malformed. */
  static ArmorName parse(String entry) {
    ArmorName name = split(entry);
    if (name.pattern.isEmpty() || entry.contains("=") || entry.strip().matches("[#@].*")) {
      throw new IllegalArgumentException("expected a part of a name, such as leather");
    }
    return name;
  }

  private static ArmorName split(String id) {
    String text = id.toLowerCase(Locale.ROOT);
    int colon = text.indexOf(':');
    return new ArmorName(
        text.substring(0, Math.max(0, colon)).replace("*", "").strip(),
        text.substring(colon + 1).strip());
  }

  /** A word is not sought in the namespace, or a mod called "clothing" would be all silent. */
  boolean selects(String itemId, String material) {
    ArmorName item = split(itemId);
    return Stream.of(item, split(material))
        .anyMatch(
            name ->
                (namespace.isEmpty()
                        || namespace.equals((name.namespace.isEmpty() ? item : name).namespace))
                    && Arrays.stream(pattern.split("\\*")).allMatch(name.pattern::contains));
  }
}
