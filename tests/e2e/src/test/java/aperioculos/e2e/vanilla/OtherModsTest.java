package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.mirror.GameRay;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.SightOverride;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Beside other mods' mixins. Each case needs a game of its own, so it starts a process. */
class OtherModsTest {
  @TempDir Path folder;

  @Test
  void aMixinElsewhereInTheSameClassesChangesNothing() throws Exception {
    assertThat(playBeside("Bystander"))
        .contains("sees true", "line true", "answered 2", "game ray false", "warnings 0");
  }

  @Test
  void aMixinInHasLineOfSightKeepsTheLastWord() throws Exception {
    assertThat(playBeside("Blindfold"))
        .contains("sees true", "line false", "answered 0", "game ray false", "warnings 1")
        .contains("LivingEntity is changed by aperioculos.e2e.vanilla.rivals.Blindfold");
  }

  /** Case 26. */
  @Test
  void anOptimiserOfTheRayEndsTheOverrideButNotTheEnginesSight() throws Exception {
    assertThat(playBeside("lithium.FasterRay"))
        .contains("sees true", "line true", "answered 0", "game ray false", "warnings 1");
  }

  /** Case 27. */
  @Test
  void theHullsOfAModThatReplacesTheRayBlockSight() throws Exception {
    assertThat(playBeside("Hulls"))
        .contains("sees false", "line false", "answered 0", "game ray true", "warnings 1");
  }

  private String playBeside(String mixin) throws IOException, InterruptedException {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.removeIf(option -> !option.startsWith("-javaagent:"));
    options.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    options.addAll(List.of("-XX:TieredStopAtLevel=1", Play.class.getName()));
    var launcher = new ProcessBuilder(options).redirectErrorStream(true);
    launcher
        .environment()
        .put(
            "CLASSPATH",
            modWith(mixin) + File.pathSeparator + System.getProperty("java.class.path"));
    Process game = launcher.start();
    String output = game.inputReader().lines().collect(Collectors.joining("\n"));
    assertThat(game.waitFor()).as(output).isZero();
    return output;
  }

  private Path modWith(String mixin) throws IOException {
    Path file = folder.resolve("rival.jar");
    try (var jar = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
      Files.createDirectory(jar.getPath("META-INF"));
      Files.writeString(
          jar.getPath("META-INF/MANIFEST.MF"), "Manifest-Version: 1.0\nMixinConfigs: rival.json\n");
      Files.writeString(
          jar.getPath("META-INF/mods.toml"),
          "modLoader = 'javafml'\nloaderVersion = '[47,)'\nlicense = 'MIT'\nmods = []\n");
      Files.writeString(
          jar.getPath("rival.json"),
          """
          {"required": true, "minVersion": "0.8", "compatibilityLevel": "JAVA_17",
           "package": "aperioculos.e2e.vanilla.rivals", "mixins": ["%s"]}
          """
              .formatted(mixin));
    }
    return file;
  }

  /** A zombie looks at a player across open air. */
  static final class Play {
    public static void main(String[] arguments) {
      try (var server = TestServer.boot()) {
        Scene scene = server.overworld();
        Mob zombie = scene.mob("zombie", 0.5, 1, 0.5);
        Player player = scene.player(0.5, 1, 6.5);
        zombie.hasLineOfSight(player);
        System.out.println("line " + zombie.hasLineOfSight(player));
        System.out.println("sees " + AperiOculosAPI.canSee(zombie, player));
        System.out.println("answered " + SightOverride.status().answered());
        System.out.println("game ray " + GameRay.seesMoreThanSections(scene.level()));
        System.out.println("warnings " + server.log().size() + " " + server.log());
      }
    }
  }
}
