package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.nio.file.Files;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Neither a broken config file nor a slow disk changes how the server runs. */
class LastGoodConfigTest extends Field {
  private static final String BLIND_HUSKS = "[vision]\nblindEntities = ['husk']\n";
  private static final String BROKEN = "[vision]\nblindEntities = ['hu";

  private ServerPlayer join(String name, boolean isOperator) {
    if (isOperator) {
      server.minecraft().getPlayerList().operators.add(name);
    }
    return scene.player(name, 0.5, 1, 5.5);
  }

  private void edit(String text) {
    TestServer.writeConfig(text);
    server.tick(6 * SCAN);
  }

  @Test
  void theLastGoodSettingsApplyAcrossRestarts() {
    boot("[vision]\nblindEntities = ['cow', 'pig']\n");
    edit(BLIND_HUSKS);
    TestServer.writeConfig(BROKEN);
    for (int restarts = 0; restarts < 2; restarts++) {
      attach(server.restart());
      assertThat(AperiOculosAPI.isBlind(mob("husk"))).isTrue();
      assertThat(server.log()).singleElement().asString().startsWith("ERROR").contains(":2");
    }
    assertThat(TestServer.configFile()).hasContent(BROKEN);
  }

  @Test
  void operatorsAreToldWhenTheyJoinUntilTheFileIsMended() {
    boot(BLIND_HUSKS);
    TestServer.writeConfig(BROKEN);
    attach(server.restart());

    assertThat(join("Guest", false).systemMessages()).isEmpty();
    assertThat(join("Owner", true).systemMessages())
        .map(Component::getString)
        .singleElement()
        .asString()
        .contains("aperioculos-common.toml:2", "last good settings");
    edit(BLIND_HUSKS);
    assertThat(join("Admin", true).systemMessages()).isEmpty();
  }

  @Test
  void withNoGoodSettingsOperatorsAreToldThatTheDefaultsApply() {
    boot(BROKEN);
    assertThat(join("Owner", true).systemMessages())
        .map(Component::getString)
        .singleElement()
        .asString()
        .contains("aperioculos-common.toml:2", "defaults");
  }

  /** Reading a named pipe waits for its writer, as reading a stalled disk does. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aSlowDiskStallsNoTick() throws Exception {
    boot();
    Mob husk = mob("husk");
    playerAt(5);
    Files.delete(TestServer.configFile());
    new ProcessBuilder("mkfifo", TestServer.configFile().toString()).start().waitFor();

    // The first look finds the change, and the second one hangs.
    server.tick(3 * SCAN);
    for (int i = 0; i < 10 * SCAN; i++) {
      server.minecraft().tickServer(() -> true);
    }
    assertThat(spotted).hasSize(13);

    TestServer.writeConfig(BLIND_HUSKS);
    server.tick();
    Files.delete(TestServer.configFile());
    assertThat(AperiOculosAPI.isBlind(husk)).isTrue();
    server.close();
  }
}
