package io.github.Sorcery_Dynasties.aperioculos.reduced;

import com.electronwill.nightconfig.core.UnmodifiableConfig;
import com.electronwill.nightconfig.toml.TomlParser;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigText;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A config file that is valid TOML. */
record TomlDocument(String text, UnmodifiableConfig root) {
  private static final int MAX_FILE_BYTES = 1 << 20;
  private static final int MAX_QUOTED_CHARS = 160;

  /** What people type after the =, which the parser's own message does not name. */
  private static final List<Map.Entry<String, String>> ADVICE =
      List.of(
          Map.entry("[+-]?\\d+,\\d", "a number has no comma; write it as in 120.5 or 2000"),
          Map.entry("(?:(?i:yes|no|on|off)|True|False|TRUE|FALSE)\\b", "write true or false"),
          Map.entry("[+-]?[\\d._]++ *+[^\\s#,}\\]eE]", "write the number alone, without a unit"));

  static TomlDocument parse(byte[] file) throws InvalidConfigException {
    if (file.length > MAX_FILE_BYTES) {
      throw new InvalidConfigException(
          ConfigFile.NAME + ": the file is larger than the limit of " + MAX_FILE_BYTES + " bytes");
    }
    String text = ConfigText.decode(file);
    CharBuffer cursor = CharBuffer.wrap(text + "\n");
    UnmodifiableConfig root;
    try {
      root = new TomlParser().parse(new CharsReader(cursor));
    } catch (StackOverflowError e) {
      throw invalid(text, cursor, "brackets nest too deeply");
    } catch (RuntimeException e) {
      throw invalid(text, cursor, "invalid TOML: " + quote(e.getMessage()));
    }
    if (root.isEmpty()) {
      throw invalid(text, cursor, "the file holds no settings: it is empty or cut off");
    }
    return new TomlDocument(text, root);
  }

  /** The parser's errors carry no position, so the line is the last one that it has read. */
  private static InvalidConfigException invalid(String text, CharBuffer cursor, String cause) {
    long number = Math.max(1, cursor.flip().toString().stripTrailing().lines().count());
    String line = text.lines().skip(number - 1).findFirst().orElse("");
    String advice =
        ADVICE.stream()
            .filter(entry -> Pattern.compile("^[^=#]*=\\s*" + entry.getKey()).matcher(line).find())
            .map(entry -> "invalid TOML: " + entry.getValue())
            .findFirst()
            .orElse(cause);
    return new InvalidConfigException(ConfigFile.NAME + ":" + number + ": " + advice);
  }

  /** A user's text in quotes, cut short, and harmless in a log or chat. */
  static String quote(Object text) {
    String plain = String.valueOf(text).replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}§]", "?");
    return '"' + plain.substring(0, Math.min(plain.length(), MAX_QUOTED_CHARS)) + '"';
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
}
