package aperioculos.e2e.reduced;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.player.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No mob is gated by rules that reduced mode can't honour. */
class ReducedGateTest {
  private static boolean findsAPlayer(Mob mob) {
    return new NearestAttackableTargetGoal<>(mob, Player.class, true).canUse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wither", "ghast", "pillager"})
  void underThePresetMobsFindTargetsInTheDark(String type) throws IOException {
    String preset = Files.readString(Path.of("config/stealth.toml"));
    try (var server = Modes.bootReduced(TestServer.with().config(preset))) {
      Scene scene = server.overworld();
      scene.setTime(Scene.MIDNIGHT);
      scene.player(0.5, 1, 6.5);

      assertThat(findsAPlayer(scene.mob(type, 0.5, 1, 0.5))).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gateTargetAcquisition", "disableVanillaTargetGoals"})
  void onlyMobsWithoutAProfileAreGated(String key) {
    String config =
        """
        vanillaIntegration.%s = true
        [[profile]]
        entities = "wither"
        bypass = true
        [[profile]]
        entities = ["ghast"]
        nightVision = true
        """;
    try (var server = Modes.bootReduced(TestServer.with().config(config.formatted(key)))) {
      Scene scene = server.overworld();
      scene.player(0.5, 1, -6.5);
      Mob pillager = scene.mob("pillager", 0.5, 1, 0.5);

      assertThat(findsAPlayer(scene.mob("wither", 0.5, 1, 0.5))).isTrue();
      assertThat(findsAPlayer(scene.mob("ghast", 0.5, 1, 0.5))).isTrue();
      assertThat(findsAPlayer(pillager)).isFalse();
      AperiOculosAPI.setProfile(pillager, PerceptionProfile.named("owl").nightVision(true).build());
      assertThat(findsAPlayer(pillager)).isTrue();
    }
  }

  @Test
  void theClassicRulesStillGate() {
    var options = TestServer.with().config("vanillaIntegration.gateTargetAcquisition = true");
    try (var server = Modes.bootReduced(options)) {
      server.overworld().player(0.5, 1, -6.5);
      Mob pillager = server.overworld().mob("pillager", 0.5, 1, 0.5);
      assertThat(findsAPlayer(pillager)).isFalse();

      Scene.face(pillager, 180);
      assertThat(findsAPlayer(pillager)).isTrue();
    }
  }
}
