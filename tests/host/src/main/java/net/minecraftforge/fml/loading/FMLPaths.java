package net.minecraftforge.fml.loading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

public enum FMLPaths {
  GAMEDIR(""),
  MODSDIR("mods"),
  CONFIGDIR("config");
  private final String folder;
  private Path path;

  FMLPaths(String folder) {
    this.folder = folder;
  }

  public static void loadAbsolutePaths(Path gameFolder) {
    for (FMLPaths entry : values()) {
      try {
        entry.path = Files.createDirectories(gameFolder.resolve(entry.folder));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  public Path get() {
    return path;
  }
}
