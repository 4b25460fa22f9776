package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.minecraftforge.fml.loading.FMLPaths;

/** The user's config file. It is created if missing, and otherwise only read. */
public final class ConfigFile {
  public static final String NAME = "aperioculos-common.toml";

  /** One more than a config may hold, so that the parser refuses a longer one. */
  private static final int MAX_BYTES_READ = (1 << 20) + 1;

  private final Path path = FMLPaths.CONFIGDIR.get().resolve(NAME);
  private final File file = path.toFile();
  private long stampRead;
  private long stampSeen;

  /** The commented file that the jar carries. */
  public static byte[] defaults() {
    try (InputStream bytes = ConfigFile.class.getResourceAsStream("/aperioculos/" + NAME)) {
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public byte[] read() throws IOException {
    if (!Files.exists(path)) {
      create();
    }
    stampRead = stamp();
    try (InputStream bytes = Files.newInputStream(path)) {
      return bytes.readNBytes(MAX_BYTES_READ);
    }
  }

  /** Whether it has changed since it was read, and not since the last call: an editor is done. */
  public boolean hasSettledChange() {
    long before = stampSeen;
    stampSeen = stamp();
    return stampSeen != stampRead && stampSeen == before;
  }

  private long stamp() {
    return file.lastModified() * MAX_BYTES_READ + file.length();
  }

  private void create() throws IOException {
    // A folder that can't be written to is then reported once, and not at every look.
    stampRead = stamp();
    Path packDefault = FMLPaths.GAMEDIR.get().resolve("defaultconfigs").resolve(NAME);
    if (Files.isRegularFile(packDefault)) {
      Files.copy(packDefault, path);
    } else {
      Files.write(path, defaults());
    }
  }
}
