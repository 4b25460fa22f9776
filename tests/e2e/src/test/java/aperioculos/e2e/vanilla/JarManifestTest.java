package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.launch.Agent;
import aperioculos.host.launch.ModJar;
import com.electronwill.nightconfig.core.Config;
import com.electronwill.nightconfig.toml.TomlParser;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What the finished jar tells Forge and Mixin. */
class JarManifestTest {
  private static final Set<String> ADDITIVE = Set.of("Inject", "Unique", "Shadow", "MixinMerged");

  private final ModJar mod =
      Agent.mods().stream()
          .filter(jar -> jar.ids().contains("aperioculos"))
          .findAny()
          .orElseThrow();

  /** Defect 12 and case 26. */
  @Test
  void everyMixinIsDeclaredAndOnlyAdds() throws IOException {
    assertThat(mod.mixinConfigs()).containsExactly("aperioculos.mixins.json");
    try (var jar = new JarFile(mod.file().toFile())) {
      var config = JsonParser.parseString(text(jar, "aperioculos.mixins.json")).getAsJsonObject();
      String folder = config.get("package").getAsString().replace('.', '/') + "/";
      List<String> mixins = new ArrayList<>();
      for (var entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(folder) && entry.getName().endsWith("Mixin.class")) {
          var node = new ClassNode();
          new ClassReader(jar.getInputStream(entry)).accept(node, ClassReader.SKIP_CODE);
          node.methods.forEach(JarManifestTest::assertOnlyAdds);
          mixins.add(node.name.substring(folder.length()).replace('/', '.'));
        }
      }
      assertThat(config.getAsJsonArray("mixins"))
          .map(name -> name.getAsString())
          .contains("LineOfSightMixin")
          .containsExactlyInAnyOrderElementsOf(mixins);
    }
  }

  /** Defect 28. */
  @Test
  void itAsksForAnyForge47AndLetsClientsGoWithout() throws IOException {
    try (var jar = new JarFile(mod.file().toFile())) {
      var toml = new TomlParser().parse(text(jar, "META-INF/mods.toml"));
      List<Config> mods = toml.get("mods");
      List<Config> needs = toml.get("dependencies.aperioculos");

      assertThat(toml.<String>get("loaderVersion")).isEqualTo("[47,)");
      assertThat(mods.get(0).<String>get("displayTest")).isEqualTo("IGNORE_SERVER_VERSION");
      assertThat(needs)
          .map(need -> need.get("modId") + " " + need.get("versionRange"))
          .containsExactly("forge [47,)", "minecraft [1.20.1]");
    }
  }

  /** A method under one of the game's names would overwrite it, even without an annotation. */
  private static void assertOnlyAdds(MethodNode method) {
    List<String> marks =
        Stream.of(method.visibleAnnotations, method.invisibleAnnotations)
            .filter(Objects::nonNull)
            .flatMap(List::stream)
            .filter(mark -> !mark.desc.startsWith("Ljavax/annotation/"))
            .map(mark -> mark.desc.replaceAll(".*/|;", ""))
            .toList();
    assertThat(ADDITIVE).as(method.name).containsAll(marks);
    if (!marks.contains("Shadow")) {
      assertThat(method.name).matches("<init>|(lambda\\$)?aperioculos\\$.*");
    }
  }

  private static String text(JarFile jar, String entry) throws IOException {
    return new String(
        jar.getInputStream(jar.getEntry(entry)).readAllBytes(), StandardCharsets.UTF_8);
  }
}
