package aperioculos.demo;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Reference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
  @TempDir Path folder;

  @Test
  void tellsTheStoryWithoutASave() throws IOException {
    assertTellsTheStory(null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"village", "forest", "nether", "taiga"})
  void tellsTheStoryOnASave(String world) throws IOException, InterruptedException {
    Path terrain = folder.resolve("terrain");
    String save = Reference.path("worlds/" + world).toString();
    var export =
        new ProcessBuilder("target/debug/examples/export_terrain", save, terrain.toString());
    assertThat(export.inheritIO().start().waitFor()).isZero();
    assertTellsTheStory(terrain);
  }

  private void assertTellsTheStory(Path terrain) throws IOException {
    Path picture = folder.resolve("story.png");
    List<String> lines = new ArrayList<>();
    assertThat(Demo.run(terrain, picture, lines::add)).isTrue();
    assertThat(String.join("\n", lines))
        .containsSubsequence(
            "A noise.",
            "VibrationPerceivedEvent  Anna hears minecraft:container_open",
            "Suspicion.",
            "AlertLevelChangedEvent   Anna is suspicious",
            "A sighting.",
            "TargetSpottedEvent       Anna sees the thief",
            "An escape.",
            "SightLostEvent",
            "A pursuit.",
            "dark red",
            "Forgetting.",
            "TargetForgottenEvent");
    if (!lines.get(lines.size() - 1).contains("No picture")) {
      assertThat(ImageIO.read(picture.toFile()).getWidth()).isPositive();
    }
  }
}
