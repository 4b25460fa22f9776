package io.github.Sorcery_Dynasties.instincts.config;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The files in the config folder. They are created if missing, and otherwise only read. Beside ours
 * lies a copy of its last valid text.
 */
public final class ConfigFiles {
  public static final String PERCEPTION_FILE_NAME = "aperioculos-common.toml";

  private static final String LAST_GOOD_NAME = Settings.FILE_NAME + ".last-good";

  private final Path folder;
  private final Path packDefaults;
  private long stampRead;
  private long stampSeen;

  public ConfigFiles(Path configFolder, Path gameFolder) {
    folder = configFolder;
    packDefaults = gameFolder.resolve("defaultconfigs");
  }

  static byte[] defaults() {
    return bundled("instincts.toml");
  }

  /** Gives Aperi Oculos the stealth preset, unless the user or the pack has a config for it. */
  public void offerPreset() throws IOException {
    create(PERCEPTION_FILE_NAME, bundled("stealth.toml"));
  }

  public byte[] read() throws IOException {
    // A folder that can't be written to is then reported once, and not at every look.
    stampRead = stamp();
    create(Settings.FILE_NAME, defaults());
    stampRead = stamp();
    return bytesOf(Settings.FILE_NAME);
  }

  public byte[] readLastGood() throws IOException {
    return bytesOf(LAST_GOOD_NAME);
  }

  public void saveLastGood(byte[] text) throws IOException {
    Path partial = Files.write(folder.resolve(LAST_GOOD_NAME + ".part"), text);
    Files.move(partial, folder.resolve(LAST_GOOD_NAME), StandardCopyOption.ATOMIC_MOVE);
  }

  private byte[] bytesOf(String name) throws IOException {
    try (InputStream bytes = Files.newInputStream(folder.resolve(name))) {
      return bytes.readNBytes(TomlText.MAX_BYTES + 1);
    }
  }

  /** Whether it has changed since it was read, and not since the last call: an editor is done. */
  public boolean hasSettledChange() {
    long before = stampSeen;
    stampSeen = stamp();
    return stampSeen != stampRead && stampSeen == before;
  }

  private long stamp() {
    File file = folder.resolve(Settings.FILE_NAME).toFile();
    return file.lastModified() * TomlText.MAX_BYTES + file.length();
  }

  private void create(String name, byte[] text) throws IOException {
    Path path = folder.resolve(name);
    if (!Files.exists(path)) {
      Path packDefault = packDefaults.resolve(name);
      Files.write(path, Files.isRegularFile(packDefault) ? Files.readAllBytes(packDefault) : text);
    }
  }

  private static byte[] bundled(String name) {
    try (InputStream bytes =
        ConfigFiles.class.getResourceAsStream("/aperioculos_instincts/" + name)) {
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
