package io.github.Sorcery_Dynasties.aperioculos.reduced;

import com.electronwill.nightconfig.core.UnmodifiableConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Selector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** The valid values of a config file. A bad value is warned of alone. */
final class TomlValues implements ConfigValues.Source {
  private static final int MAX_LIST_ENTRIES = 4096;
  private static final int MAX_WARNINGS = 100;

  private final TomlDocument document;
  private final Map<String, Object> overrides = new HashMap<>();
  private final Consumer<String> warnings;
  private int warningCount;

  TomlValues(byte[] file, Consumer<String> warnings) throws InvalidConfigException {
    this.document = TomlDocument.parse(file);
    this.warnings = warnings;
  }

  /** From now on {@code key} has this value, whatever the file says. */
  void override(String key, Object value) {
    overrides.put(key, value);
  }

  /** What the file itself has under {@code key}, else null. */
  @Nullable
  Object given(String key) {
    Object value = document.root();
    for (String part : key.split("\\.")) {
      value = value instanceof UnmodifiableConfig table ? table.get(part) : null;
    }
    return overrides.getOrDefault(key, value);
  }

  @Override
  public boolean flag(String key, boolean byDefault) {
    if (given(key) instanceof Boolean flag) {
      return flag;
    }
    refuse(key, given(key), "expected true or false");
    return byDefault;
  }

  @Override
  public double number(String key, double byDefault, double min, double max) {
    if (given(key) instanceof Number number && !Double.isNaN(number.doubleValue())) {
      return clamp(key, number.doubleValue(), min, max);
    }
    refuse(key, given(key), "expected a number");
    return byDefault;
  }

  @Override
  public int whole(String key, int byDefault, int min, int max) {
    String grouped = key.substring(key.indexOf('.') + 1) + " *= *[1-9]\\d{0,2}\\.\\d{3}\\b";
    if (given(key) instanceof Double number
        && number * 1000 <= max
        && Pattern.compile(grouped).matcher(document.text()).find()) {
      refuse(key, number, "its point could stand for thousands; write it without");
      return byDefault;
    }
    return (int) number(key, byDefault, min, max);
  }

  @Override
  public <E extends Enum<E>> E choice(String key, E byDefault) {
    E[] choices = byDefault.getDeclaringClass().getEnumConstants();
    for (E choice : choices) {
      if (given(key) instanceof String word && choice.name().equalsIgnoreCase(word.strip())) {
        return choice;
      }
    }
    refuse(key, given(key), "expected one of " + Arrays.toString(choices));
    return byDefault;
  }

  @Override
  public List<String> entities(String key, List<String> byDefault) {
    return list(key, given(key), byDefault, checkedBy(entry -> Selector.parse(entry, true)));
  }

  @Override
  public List<String> ids(String key, List<String> byDefault) {
    return list(key, given(key), byDefault, checkedBy(entry -> Selector.parse(entry, false)));
  }

  @Override
  public List<String> weightedIds(String key, List<String> byDefault, double min, double max) {
    return list(
        key,
        given(key),
        byDefault,
        entry -> {
          double number = clamp(key, ReducedRules.Range.parse(entry).blocks(), min, max);
          return entry.substring(0, entry.indexOf('=') + 1) + number;
        });
  }

  @Override
  public List<String> armorNames(String key, List<String> byDefault) {
    List<Object> names = new ArrayList<>();
    for (Object entry : asList(given(key))) {
      names.addAll(entry instanceof String text ? List.of(text.split("[,;]")) : List.of(entry));
    }
    return list(key, given(key) == null ? null : names, byDefault, checkedBy(ArmorName::parse));
  }

  /** The entries of one list of entities in all tables of an array, such as {@code [[profile]]}. */
  List<String> entitiesInTables(String array, String key) {
    List<Object> all = new ArrayList<>();
    for (Object element : asList(given(array))) {
      if (element instanceof UnmodifiableConfig table) {
        all.addAll(asList(table.get(key)));
      }
    }
    return list(array + "." + key, all, List.of(), checkedBy(entry -> Selector.parse(entry, true)));
  }

  private static UnaryOperator<String> checkedBy(Consumer<String> parse) {
    return entry -> {
      parse.accept(entry);
      return entry;
    };
  }

  /** A single entry needs no brackets. */
  private static List<?> asList(@Nullable Object value) {
    return value instanceof List<?> list ? list : Stream.ofNullable(value).toList();
  }

  /** {@code check} refuses an entry by throwing {@link IllegalArgumentException}. */
  private List<String> list(
      String key, @Nullable Object value, List<String> byDefault, UnaryOperator<String> check) {
    List<?> entries = asList(value);
    if (entries.size() > MAX_LIST_ENTRIES) {
      warn(key + ": ignored the entries past the limit of " + MAX_LIST_ENTRIES);
    }
    List<String> valid = new ArrayList<>();
    for (Object entry : entries.subList(0, Math.min(entries.size(), MAX_LIST_ENTRIES))) {
      try {
        if (entry instanceof String text && text.strip().equalsIgnoreCase("@defaults")) {
          valid.addAll(byDefault);
        } else if (entry instanceof String text) {
          valid.add(check.apply(text));
        } else {
          refuse(key, entry, "expected text in quotes");
        }
      } catch (IllegalArgumentException e) {
        refuse(key, entry, e.getMessage());
      }
    }
    // An empty list has a meaning of its own, which a list of typos should not get.
    return value != null && (entries.isEmpty() || !valid.isEmpty())
        ? List.copyOf(valid)
        : byDefault;
  }

  private double clamp(String key, double number, double min, double max) {
    double clamped = Math.max(min, Math.min(max, number));
    if (clamped != number) {
      warn(key + ": " + number + " is outside " + min + " to " + max + "; using " + clamped);
    }
    return clamped;
  }

  private void refuse(String key, @Nullable Object value, String cause) {
    if (value != null) {
      String found = value instanceof String ? TomlDocument.quote(value) : "a value";
      warn(key + ": ignored " + found + ": " + cause);
    }
  }

  private void warn(String message) {
    if (++warningCount <= MAX_WARNINGS) {
      warnings.accept(ConfigFile.NAME + ": " + message);
    }
  }
}
