package aperioculos.anna;

import aperioculos.host.launch.Agent;
import aperioculos.host.launch.ModJar;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipFile;

/** Her finished jar, as users get it. */
final class AnnaJar {
  private AnnaJar() {}

  /** The contents of each file, by its path. */
  static Map<String, byte[]> files() throws IOException {
    ModJar anna =
        Agent.mods().stream().filter(mod -> mod.ids().contains("anna")).findAny().orElseThrow();
    Map<String, byte[]> files = new TreeMap<>();
    try (var jar = new ZipFile(anna.file().toFile())) {
      for (var entry : Collections.list(jar.entries())) {
        files.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
      }
    }
    return files;
  }
}
