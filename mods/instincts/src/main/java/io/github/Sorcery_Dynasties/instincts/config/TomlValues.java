package io.github.Sorcery_Dynasties.instincts.config;

import com.electronwill.nightconfig.core.UnmodifiableConfig;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The values of a file over those of the default one. A bad value is warned of alone. */
final class TomlValues {
  private static final int MAX_WARNINGS = 50;

  private final Map<String, Object> given = new TreeMap<>();
  private final Map<String, Object> defaults = new TreeMap<>();
  private final Consumer<String> warnings;
  private int warningCount;

  TomlValues(byte[] file, byte[] defaultFile, Consumer<String> warnings)
      throws InvalidConfigException, IOException {
    this.warnings = warnings;
    flatten(TomlText.parse(defaultFile), defaults);
    flatten(TomlText.parse(file), given);
    for (String key : given.keySet()) {
      if (!defaults.containsKey(key) && hasRoom()) {
        warn("unknown key " + Spelling.quote(key) + Spelling.suggest(key, defaults.keySet()));
      }
    }
  }

  private static void flatten(UnmodifiableConfig file, Map<String, Object> into) {
    for (UnmodifiableConfig.Entry outer : file.entrySet()) {
      if (outer.getRawValue() instanceof UnmodifiableConfig table) {
        table.valueMap().forEach((key, value) -> into.put(outer.getKey() + "." + key, value));
      } else {
        into.put(outer.getKey(), outer.getRawValue());
      }
    }
  }

  boolean flag(String key) {
    return value(key, Boolean.class, "true or false");
  }

  double number(String key, double min, double max) {
    double number = value(key, Number.class, "a number").doubleValue();
    double valid =
        Double.isNaN(number)
            ? ((Number) defaults.get(key)).doubleValue()
            : Math.max(min, Math.min(max, number));
    if (valid != number) {
      warn(key + ": " + number + " is outside " + min + " to " + max + "; using " + valid);
    }
    return valid;
  }

  int whole(String key, int min, int max) {
    return (int) number(key, min, max);
  }

  /** One id, or nothing for an empty text. */
  Optional<String> id(String key, Set<String> known) {
    String typed = value(key, String.class, "text in quotes");
    if (typed.isBlank()) {
      return Optional.empty();
    }
    Optional<String> id = entry(key, typed, known);
    if (id.isPresent() && !id.get().matches("[^#@*]+")) {
      warn(key + ": ignored " + Spelling.quote(typed) + ": expected one id");
      id = Optional.empty();
    }
    return id.or(() -> Optional.of((String) defaults.get(key)));
  }

  /** With no {@code known} names, any name is taken without a warning. */
  NameList names(String key, Set<String> known) {
    return names(key, given.getOrDefault(key, defaults.get(key)), known);
  }

  private NameList names(String key, Object value, Set<String> known) {
    List<String> valid = new ArrayList<>();
    for (Object typed : value instanceof List<?> list ? list : List.of(value)) {
      entry(key, typed, known).ifPresent(valid::add);
    }
    return new NameList(List.copyOf(valid));
  }

  /** A plain list of names counts as one group. */
  List<NameList> groups(String key, Set<String> known) {
    Object value = given.getOrDefault(key, defaults.get(key));
    if (value instanceof List<?> list && list.stream().anyMatch(List.class::isInstance)) {
      return list.stream().map(group -> names(key, group, known)).toList();
    }
    return List.of(names(key, value, known));
  }

  /** An unknown name is kept: a data pack may bring its tag, or a resource pack its sound. */
  private Optional<String> entry(String key, Object typed, Set<String> known) {
    if (!(typed instanceof String text)) {
      warn(key + ": ignored a value: expected text in quotes");
      return Optional.empty();
    }
    try {
      String name = NameList.normalize(text);
      if (!known.isEmpty() && !name.contains("*") && !known.contains(name) && hasRoom()) {
        warn(key + ": unknown name " + Spelling.quote(text) + Spelling.suggest(name, known));
      }
      return Optional.of(name);
    } catch (IllegalArgumentException e) {
      warn(key + ": ignored " + Spelling.quote(text) + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private <T> T value(String key, Class<T> type, String expected) {
    Object value = given.get(key);
    if (value != null && !type.isInstance(value)) {
      warn(key + ": ignored " + Spelling.quote(value) + ": expected " + expected);
    }
    return type.cast(type.isInstance(value) ? value : defaults.get(key));
  }

  private boolean hasRoom() {
    return warningCount < MAX_WARNINGS;
  }

  private void warn(String message) {
    if (hasRoom()) {
      warningCount++;
      warnings.accept(Settings.FILE_NAME + ": " + message);
    }
  }
}
