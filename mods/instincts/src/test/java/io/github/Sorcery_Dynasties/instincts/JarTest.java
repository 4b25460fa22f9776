package io.github.Sorcery_Dynasties.instincts;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.launch.Agent;
import aperioculos.host.launch.ModJar;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** What the finished jar's classes name. */
class JarTest {
  private static final Pattern PACKAGE =
      Pattern.compile("Sorcery_Dynasties[/.]aperioculos[/.]([a-z/.]*)[A-Z]");

  @Test
  void itUsesOnlyThePublicApi() throws IOException {
    Set<String> used =
        PACKAGE
            .matcher(contents(".*"))
            .results()
            .map(match -> match.group(1))
            .collect(Collectors.toSet());

    assertThat(used).containsExactlyInAnyOrder("api/", "api/event/");
  }

  @Test
  void decisionsAndConfigKnowNeitherTheGameNorThePerceptionMod() throws IOException {
    assertThat(contents(".*/(decision|config)/.*"))
        .contains("instincts/decision/Investigation")
        .doesNotContain("net/minecraft", "Sorcery_Dynasties/aperioculos");
  }

  private static String contents(String entryPattern) throws IOException {
    ModJar mod =
        Agent.mods().stream()
            .filter(installed -> installed.ids().contains("aperioculos_instincts"))
            .findAny()
            .orElseThrow();
    var all = new StringBuilder();
    try (var jar = new ZipFile(mod.file().toFile())) {
      for (var entry : Collections.list(jar.entries())) {
        if (entry.getName().matches(entryPattern)) {
          all.append(
              new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1));
        }
      }
    }
    return all.toString();
  }
}
