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

  static UnmodifiableConfig parse(byte[] file) throws InvalidConfigException, IOException {
    if (file.length > MAX_BYTES) {
      throw invalid("", "the file is larger than the limit of " + MAX_BYTES + " bytes");
    }
    String text = new String(file, StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "") + "\n";
    var reader = new StringReader(text);
    UnmodifiableConfig tables;
    try {
      tables = new TomlParser().parse(reader);
    } catch (RuntimeException | StackOverflowError e) {
      // The parser's errors carry no position, so the line is the last one that it has read.
      String read = text.substring(0, text.length() - (int) reader.skip(text.length()));
      throw invalid(read, causeOf(e, read));
    }
    if (tables.isEmpty()) {
      throw invalid(text, "the file holds no settings: it is empty or cut off");
    }
    return tables;
  }

  private static String causeOf(Throwable failure, String read) {
    if (failure instanceof StackOverflowError) {
      return "brackets nest too deeply";
    }
    return read.stripTrailing().replaceFirst("(?s).*\n", "").matches(".*[“”‘’].*")
        ? "curly quotes are not TOML; type straight ones"
        : "not TOML in UTF-8: " + Spelling.quote(failure.getMessage());
  }

  private static InvalidConfigException invalid(String upToFault, String cause) {
    long line = Math.max(1, upToFault.stripTrailing().lines().count());
    return new InvalidConfigException(Settings.FILE_NAME + ":" + line + ": " + cause);
  }
}
