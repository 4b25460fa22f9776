package aperioculos.anna;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.launch.Agent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Anna shows that the public API is enough only if she uses nothing else. */
class PublicApiTest {
  private static final Pattern PACKAGE =
      Pattern.compile("Sorcery_Dynasties[/.]aperioculos[/.]([a-z/.]*)[A-Z]");

  @Test
  void herJarNamesOnlyPublicPackages() throws IOException {
    Path file =
        Agent.mods().stream()
            .filter(mod -> mod.ids().contains("anna"))
            .findAny()
            .orElseThrow()
            .file();
    Set<String> used = new TreeSet<>();
    try (var jar = new ZipFile(file.toFile())) {
      for (var entry : Collections.list(jar.entries())) {
        var bytes = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
        PACKAGE.matcher(bytes).results().forEach(match -> used.add(match.group(1)));
      }
    }
    assertThat(used)
        .contains("api/", "api/event/")
        .isSubsetOf("api/", "api/event/", "capability/", "attributes/", "systems/");
  }
}
