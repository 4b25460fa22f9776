package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Runs a play beside mixins from {@code rivals}. That needs a game of its own, so a process. */
final class ModdedGame {
  private ModdedGame() {}

  /**
   * Fails with the output of {@code play}, a static method of {@link OtherModsTest}, if it does.
   */
  static void run(Path folder, String play, String... mixins)
      throws IOException, InterruptedException {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.removeIf(option -> !option.startsWith("-javaagent:"));
    options.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    options.addAll(List.of("-XX:TieredStopAtLevel=1", ModdedGame.class.getName(), play));
    var launcher = new ProcessBuilder(options).redirectErrorStream(true);
    Path mod = writeMod(folder.resolve("rival.jar"), mixins);
    launcher
        .environment()
        .put("CLASSPATH", mod + File.pathSeparator + System.getProperty("java.class.path"));
    Process game = launcher.start();
    String output = game.inputReader().lines().collect(Collectors.joining("\n"));
    assertThat(game.waitFor()).as(output).isZero();
  }

  public static void main(String[] arguments) throws ReflectiveOperationException {
    OtherModsTest.class.getDeclaredMethod(arguments[0]).invoke(null);
  }

  private static Path writeMod(Path file, String... mixins) throws IOException {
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
              .formatted(String.join("\", \"", mixins)));
    }
    return file;
  }
}
