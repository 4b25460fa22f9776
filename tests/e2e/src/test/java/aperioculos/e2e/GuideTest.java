package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the code in docs/api.md to code that is compiled. */
class GuideTest {
  private static String read(String file) throws IOException {
    return Files.readString(Path.of(file));
  }

  private static List<String> inGuide(String regex) throws IOException {
    List<String> found =
        Pattern.compile(regex, Pattern.DOTALL)
            .matcher(read("docs/api.md"))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(found).isNotEmpty();
    return found;
  }

  @Test
  void everyJavaSnippetIsCompiled() throws IOException {
    String compiled = read("mods/guide/src/main/java/example/Guide.java");
    for (String snippet : inGuide("```java\\R(.*?)```")) {
      assertThat(compiled).containsIgnoringWhitespaces(snippet);
    }
  }

  @Test
  void theCoordinatesAreThoseThatTheSeparateBuildResolves() throws IOException {
    assertThat(read("mods/guide/build.gradle")).contains(inGuide("('io[^':]+:[^']+')"));
  }

  @Test
  void theScriptNamesARealEventAndItsGetters() throws IOException, ClassNotFoundException {
    Class<?> event = Class.forName(inGuide("onEvent\\(\\s*'([^']+)'").get(0));
    assertThat(event).hasPublicMethods(inGuide("heard\\.(\\w+)\\(").toArray(String[]::new));
  }
}
