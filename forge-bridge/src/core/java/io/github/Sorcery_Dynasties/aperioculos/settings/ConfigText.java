package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns a config file's bytes into text, as the engine does. */
public final class ConfigText {
  private ConfigText() {}

  /** UTF-8, or what the byte order mark says. Bytes that are neither become U+FFFD. */
  public static String decode(byte[] file) {
    try (var bytes =
        new BOMInputStream(
            new ByteArrayInputStream(file),
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE)) {
      String charset = Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8");
      return new String(bytes.readAllBytes(), charset);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
