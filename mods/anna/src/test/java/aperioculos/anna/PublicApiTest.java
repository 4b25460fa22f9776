package aperioculos.anna;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Anna shows that the public API is enough only if she uses nothing else. */
class PublicApiTest {
  private static final Pattern PACKAGE =
      Pattern.compile("Sorcery_Dynasties[/.]aperioculos[/.]([a-z/.]*)[A-Z]");

  @Test
  void herJarNamesOnlyPublicPackages() throws IOException {
    Set<String> used = new TreeSet<>();
    for (byte[] file : AnnaJar.files().values()) {
      PACKAGE
          .matcher(new String(file, ISO_8859_1))
          .results()
          .forEach(match -> used.add(match.group(1)));
    }
    assertThat(used)
        .contains("api/", "api/event/")
        .isSubsetOf("api/", "api/event/", "capability/", "attributes/", "systems/");
  }
}
