package io.github.Sorcery_Dynasties.instincts.config;

import com.electronwill.nightconfig.core.UnmodifiableConfig;
import com.electronwill.nightconfig.toml.TomlParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;

/** Turns a file's bytes into tables, or says on which line that fails. */
final class TomlText {
  static final int MAX_BYTES = 1 << 16;

  private TomlText() {}

  static UnmodifiableConfig parse(byte[] file) throws InvalidConfigException {
    if (file.length > MAX_BYTES) {
      throw invalid("", "the file is larger than the limit of " + MAX_BYTES + " bytes");
    }
    String text = new String(file, StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "") + "\n";
    if (text.indexOf(0) >= 0) {
      throw invalid(
          text.substring(0, text.indexOf(0) + 1) + "?",
          "the file holds NUL bytes: it is damaged, or is not saved as UTF-8");
    }
    var reader = new CountingReader(text);
    UnmodifiableConfig tables;
    try {
      tables = new TomlParser().parse(reader);
    } catch (StackOverflowError e) {
      throw invalid(text.substring(0, reader.count), "brackets nest too deeply");
    } catch (RuntimeException e) {
      // The parser's errors carry no position, so the line is the last one that it has read.
      String read = text.substring(0, reader.count).stripTrailing();
      boolean isCurly = read.substring(read.lastIndexOf('\n') + 1).matches(".*[“”‘’].*");
      throw invalid(
          read,
          isCurly
              ? "curly quotes are not TOML; type straight ones"
              : "invalid TOML: " + Spelling.quote(e.getMessage()));
    }
    if (tables.isEmpty()) {
      throw invalid(text, "the file holds no settings: it is empty or cut off");
    }
    return tables;
  }

  private static InvalidConfigException invalid(String upToFault, String cause) {
    long line = Math.max(1, upToFault.stripTrailing().lines().count());
    return new InvalidConfigException(Settings.FILE_NAME + ":" + line + ": " + cause);
  }

  private static final class CountingReader extends StringReader {
    int count;

    CountingReader(String text) {
      super(text);
    }

    @Override
    public int read() throws IOException {
      int character = super.read();
      count += character < 0 ? 0 : 1;
      return character;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      int read = super.read(into, offset, length);
      count += Math.max(0, read);
      return read;
    }
  }
}
