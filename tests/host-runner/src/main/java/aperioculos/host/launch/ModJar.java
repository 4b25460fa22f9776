package aperioculos.host.launch;

import com.electronwill.nightconfig.core.Config;
import com.electronwill.nightconfig.toml.TomlParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** A jar on the class path that has a {@code mods.toml}, read as Forge reads it. */
public record ModJar(
    Path file,
    List<String> ids,
    List<String> dependencies,
    List<String> modClasses,
    List<String> mixinConfigs) {
  private static final String MODS_TOML = "META-INF/mods.toml";

  public static List<ModJar> findAll() {
    try {
      List<ModJar> found = new ArrayList<>();
      for (URL url : Collections.list(ClassLoader.getSystemResources(MODS_TOML))) {
        var connection = (JarURLConnection) url.openConnection();
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
          found.add(read(jar));
        }
      }
      return found;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ModJar read(JarFile jar) throws IOException {
    Config toml = new TomlParser().parse(jar.getInputStream(jar.getEntry(MODS_TOML)));
    for (String key : List.of("modLoader", "loaderVersion", "license", "mods")) {
      if (!toml.contains(key)) {
        throw new IOException(jar.getName() + ": mods.toml lacks " + key);
      }
    }
    List<String> ids =
        toml.<List<Config>>get("mods").stream().map(mod -> mod.<String>get("modId")).toList();
    List<String> modClasses = new ArrayList<>();
    for (var entry : Collections.list(jar.entries())) {
      if (entry.getName().endsWith(".class")) {
        var node = new ClassNode();
        new ClassReader(jar.getInputStream(entry)).accept(node, ClassReader.SKIP_CODE);
        if (node.visibleAnnotations != null
            && node.visibleAnnotations.stream()
                .anyMatch(
                    mark ->
                        mark.desc.equals("Lnet/minecraftforge/fml/common/Mod;")
                            && ids.contains(mark.values.get(1)))) {
          modClasses.add(node.name.replace('/', '.'));
        }
      }
    }
    if (modClasses.size() != ids.size()) {
      throw new IOException(
          jar.getName() + " declares " + ids + " but has the @Mod classes " + modClasses);
    }
    String mixins = jar.getManifest().getMainAttributes().getValue("MixinConfigs");
    return new ModJar(
        Path.of(jar.getName()),
        ids,
        ids.stream()
            .flatMap(id -> toml.<List<Config>>getOrElse("dependencies." + id, List.of()).stream())
            .map(dependency -> dependency.<String>get("modId"))
            .toList(),
        modClasses,
        mixins == null ? List.of() : List.of(mixins.split(",")));
  }
}
