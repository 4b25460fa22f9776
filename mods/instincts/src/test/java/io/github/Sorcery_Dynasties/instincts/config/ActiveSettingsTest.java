package io.github.Sorcery_Dynasties.instincts.config;

import static io.github.Sorcery_Dynasties.instincts.config.Settings.KnownNames.UNCHECKED;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActiveSettingsTest {
  private static final String BROKEN = "[calls]\nrange = ";

  @TempDir Path game;

  @Test
  void aBrokenFileKeepsTheLastGoodSettingsAlsoAfterARestart() throws IOException {
    ActiveSettings running = start();
    write("[calls]\nrange = 7");
    assertThat(running.read(UNCHECKED).error()).isNull();
    write(BROKEN);
    for (ActiveSettings config : new ActiveSettings[] {running, start()}) {
      ActiveSettings.Outcome outcome = config.read(UNCHECKED);
      assertThat(outcome.settings().calls().range()).isEqualTo(7);
      assertThat(outcome.error()).contains(":2:").endsWith("(the last good settings apply)");
    }
    assertThat(game.resolve(Settings.FILE_NAME)).hasContent(BROKEN);
  }

  @Test
  void aFileThatWasNeverGoodLeavesTheDefaults() throws IOException {
    write(BROKEN);
    ActiveSettings.Outcome outcome = start().read(UNCHECKED);
    assertThat(outcome.settings()).isEqualTo(Settings.defaults());
    assertThat(outcome.error()).endsWith("(the defaults apply)");
  }

  private ActiveSettings start() {
    return new ActiveSettings(new ConfigFiles(game, game));
  }

  private void write(String text) throws IOException {
    Files.writeString(game.resolve(Settings.FILE_NAME), text);
  }
}
