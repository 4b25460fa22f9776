package io.github.Sorcery_Dynasties.instincts.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigFilesTest {
  @TempDir Path game;

  @Test
  void withNoConfigThePresetIsWritten() throws IOException {
    new ConfigFiles(game, game).offerPreset();

    assertThat(perceptionFile(game)).hasSameBinaryContentAs(Path.of("config/stealth.toml"));
  }

  @Test
  void aUsersOrAPacksConfigComesBeforeThePreset() throws IOException {
    Files.writeString(
        perceptionFile(Files.createDirectory(game.resolve("defaultconfigs"))), "pack");
    new ConfigFiles(game, game).offerPreset();
    assertThat(perceptionFile(game)).hasContent("pack");

    Files.writeString(perceptionFile(game), "user");
    new ConfigFiles(game, game).offerPreset();
    assertThat(perceptionFile(game)).hasContent("user");
  }

  @Test
  void anEditIsReadOnceItHasSettled() throws IOException {
    var files = new ConfigFiles(game, game);
    assertThat(files.read()).isEqualTo(Files.readAllBytes(Path.of("config/instincts.toml")));
    assertThat(List.of(files.hasSettledChange(), files.hasSettledChange())).containsOnly(false);

    Files.writeString(game.resolve(Settings.FILE_NAME), "[mobs]");

    assertThat(List.of(files.hasSettledChange(), files.hasSettledChange()))
        .containsExactly(false, true);
    assertThat(files.read()).asString().isEqualTo("[mobs]");
    assertThat(files.hasSettledChange()).isFalse();
  }

  private static Path perceptionFile(Path folder) {
    return folder.resolve(ConfigFiles.PERCEPTION_FILE_NAME);
  }
}
