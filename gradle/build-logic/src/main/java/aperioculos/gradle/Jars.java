package aperioculos.gradle;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.function.BiFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Rewriting a jar entry by entry, reproducibly. */
final class Jars {
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

  private Jars() {}

  /** {@code rewrite} maps an entry's name and bytes to its new bytes, or to null to drop it. */
  static void rewrite(File from, File to, BiFunction<String, byte[], byte[]> rewrite)
      throws IOException {
    try (var in = new ZipFile(from);
        var out = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(to)))) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        byte[] bytes = rewrite.apply(entry.getName(), in.getInputStream(entry).readAllBytes());
        if (bytes != null) {
          var copy = new ZipEntry(entry.getName());
          copy.setTimeLocal(FIXED_TIME);
          out.putNextEntry(copy);
          out.write(bytes);
        }
      }
    }
  }
}
