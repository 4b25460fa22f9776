package io.github.Sorcery_Dynasties.aperioculos.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** Puts the library on disk, safely beside other JVMs that are doing the same. */
public final class SafeFiles {
  private SafeFiles() {}

  /** A short ASCII name that depends on nothing but {@code content}. */
  static String fingerprint(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }

  /** Makes {@code file} hold {@code content}. A file that already does is left alone. */
  public static void write(Path file, byte[] content) throws IOException {
    if (hasContent(file, content)) {
      return;
    }
    Path partial = Files.createTempFile(Files.createDirectories(file.getParent()), "", ".part");
    try {
      Files.write(partial, content);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Windows will not replace the file if another JVM was quicker and has loaded it.
      if (!hasContent(file, content)) {
        throw e;
      }
    } finally {
      Files.deleteIfExists(partial);
    }
    // Mapping a truncated library kills the process.
    if (!hasContent(file, content)) {
      throw new IOException("removed or changed just after it was written (antivirus?)");
    }
  }

  private static boolean hasContent(Path file, byte[] content) {
    try {
      return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
    } catch (IOException missingOrUnreadable) {
      return false;
    }
  }

  /** A folder inside the world-writable {@code shared} where no other user can plant code. */
  static Path privateFolder(Path shared, String user) throws IOException {
    String name = "aperioculos-" + fingerprint(user.getBytes(StandardCharsets.UTF_8));
    Path folder = Files.createDirectories(shared.resolve(name));
    // A container's user often has no name to compare, but does own the files that it makes.
    Path ours = Files.createTempFile(folder, "", ".part");
    try {
      if (!Files.getOwner(ours).equals(Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS))) {
        throw new IOException(folder + " belongs to another user");
      }
    } finally {
      Files.deleteIfExists(ours);
    }
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
    return folder;
  }
}
