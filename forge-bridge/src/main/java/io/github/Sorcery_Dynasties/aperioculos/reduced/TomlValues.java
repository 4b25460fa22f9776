package io.github.Sorcery_Dynasties.aperioculos.reduced;

import com.electronwill.nightconfig.core.UnmodifiableConfig;
import com.electronwill.nightconfig.toml.TomlParser;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** The values of a config file over those of the default one. A bad value is warned of alone. */
final class TomlValues {
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final int MAX_FILE_BYTES = 1 << 20;
  private static final int MAX_LIST_ENTRIES = 4096;
  private static final int MAX_WARNINGS = 100;
  private static final int MAX_QUOTED_CHARS = 160;

  private final UnmodifiableConfig given;
  private final UnmodifiableConfig defaults;
  private final Consumer<String> warnings;
  private int warningCount;

  TomlValues(byte[] file, Consumer<String> warnings) throws InvalidConfigException {
    this.defaults = parse(ConfigFile.defaults());
    this.given = parse(file);
    this.warnings = warnings;
  }

  private static UnmodifiableConfig parse(byte[] file) throws InvalidConfigException {
    if (file.length > MAX_FILE_BYTES) {
      throw new InvalidConfigException(
          ConfigFile.NAME + ": the file is larger than the limit of " + MAX_FILE_BYTES + " bytes");
    }
    CharBuffer text = CharBuffer.allocate(file.length + 1);
    if (StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(file), text, true).isError()) {
      throw invalid(text.put('?'), "the file is not UTF-8; save it as UTF-8");
    }
    text.put('\n').flip().position(text.get(0) == BYTE_ORDER_MARK ? 1 : 0);
    UnmodifiableConfig config;
    try {
      config = new TomlParser().parse(new CharsReader(text));
    } catch (StackOverflowError e) {
      throw invalid(text, "brackets nest too deeply");
    } catch (RuntimeException e) {
      throw invalid(text, "invalid TOML: " + quote(e.getMessage()));
    }
    if (config.isEmpty()) {
      throw invalid(text, "the file holds no settings: it is empty or cut off");
    }
    return config;
  }

  /** The parser's errors carry no position, so the line is the last one that it has read. */
  private static InvalidConfigException invalid(CharBuffer text, String cause) {
    long line = Math.max(1, text.flip().toString().stripTrailing().lines().count());
    return new InvalidConfigException(ConfigFile.NAME + ":" + line + ": " + cause);
  }

  /** Leaves the buffer's position at what has been read. */
  private static final class CharsReader extends Reader {
    private final CharBuffer text;

    CharsReader(CharBuffer text) {
      this.text = text;
    }

    @Override
    public int read(char[] into, int offset, int length) {
      int count = Math.min(length, text.remaining());
      text.get(into, offset, count);
      return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() {}
  }

  /** What the file itself has under {@code key}, else null. */
  @Nullable
  Object given(String key) {
    Object value = given;
    for (String part : key.split("\\.")) {
      value = value instanceof UnmodifiableConfig table ? table.get(part) : null;
    }
    return value;
  }

  boolean flag(String key) {
    if (given(key) instanceof Boolean flag) {
      return flag;
    }
    refuse(key, given(key), "expected true or false");
    return defaults.<Boolean>get(key);
  }

  double number(String key, double min, double max) {
    if (given(key) instanceof Number number && !Double.isNaN(number.doubleValue())) {
      return clamp(key, number.doubleValue(), min, max);
    }
    refuse(key, given(key), "expected a number");
    return defaults.<Number>get(key).doubleValue();
  }

  int whole(String key, int min, int max) {
    return (int) number(key, min, max);
  }

  double clamp(String key, double number, double min, double max) {
    double clamped = Math.max(min, Math.min(max, number));
    if (clamped != number) {
      warn(key + ": " + number + " is outside " + min + " to " + max + "; using " + clamped);
    }
    return clamped;
  }

  /** {@code parse} refuses an entry by throwing {@link IllegalArgumentException}. */
  <T> List<T> list(String key, Function<String, T> parse) {
    Object value = given(key);
    if (value != null) {
      List<?> entries = asList(value);
      List<T> valid = entries(key, entries, parse);
      // An empty list has a meaning of its own, which a list of typos should not get.
      if (entries.isEmpty() || !valid.isEmpty()) {
        return valid;
      }
    }
    return entries(key, defaults.get(key), parse);
  }

  /** The entries of one list in all tables of an array, such as {@code [[profile]]}. */
  <T> List<T> listsInTables(String array, String key, Function<String, T> parse) {
    List<Object> all = new ArrayList<>();
    for (Object element : asList(given(array))) {
      if (element instanceof UnmodifiableConfig table) {
        all.addAll(asList(table.get(key)));
      }
    }
    return entries(array + "." + key, all, parse);
  }

  /** A single entry needs no brackets. */
  private static List<?> asList(@Nullable Object value) {
    return value instanceof List<?> list ? list : Stream.ofNullable(value).toList();
  }

  private <T> List<T> entries(String key, List<?> entries, Function<String, T> parse) {
    if (entries.size() > MAX_LIST_ENTRIES) {
      warn(key + ": ignored the entries past the limit of " + MAX_LIST_ENTRIES);
    }
    List<T> valid = new ArrayList<>();
    for (Object entry : entries.subList(0, Math.min(entries.size(), MAX_LIST_ENTRIES))) {
      try {
        if (entry instanceof String text) {
          valid.add(parse.apply(text));
        } else {
          refuse(key, entry, "expected text in quotes");
        }
      } catch (IllegalArgumentException e) {
        refuse(key, entry, e.getMessage());
      }
    }
    return List.copyOf(valid);
  }

  private void refuse(String key, Object value, String cause) {
    if (value != null) {
      warn(
          key + ": ignored " + (value instanceof String ? quote(value) : "a value") + ": " + cause);
    }
  }

  private void warn(String message) {
    if (++warningCount <= MAX_WARNINGS) {
      warnings.accept(ConfigFile.NAME + ": " + message);
    }
  }

  private static String quote(Object text) {
    String plain = String.valueOf(text).replaceAll("[\\p{Cc}§]", "?");
    return '"' + plain.substring(0, Math.min(plain.length(), MAX_QUOTED_CHARS)) + '"';
  }
}
