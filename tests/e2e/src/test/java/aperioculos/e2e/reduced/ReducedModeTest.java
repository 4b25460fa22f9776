package aperioculos.e2e.reduced;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Reference;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A server on which no library loads. */
class ReducedModeTest {
  private static final String BLIND_COWS = "[vision]\nblindEntities = ['cow']\n";
  private static final String OCCLUSION = "[hearing]\nenableVibrationOcclusion = true\n";
  private static final ResourceLocation BANG = new ResourceLocation("guns:bang");

  /** Long enough for an edit of the config to be noticed, and to have settled. */
  private static final int RELOAD_TICKS = 60;

  private static TestServer boot(String config) {
    return Modes.bootReduced(TestServer.with().config(config));
  }

  @Test
  void theServerStartsSaysWhyOnceAndPostsBothEvents() {
    try (var server = Modes.bootReduced(TestServer.with())) {
      Scene scene = server.overworld();
      var zombie = scene.mob("zombie", 0.5, 1, 0.5);
      var player = scene.player(0.5, 1, 5.5);
      var spotted = server.record(TargetSpottedEvent.class);
      var heard = server.record(VibrationPerceivedEvent.class);

      scene.step(player);
      server.tick(100);

      assertThat(spotted)
          .hasSize(10)
          .allMatch(event -> event.getObserver() == zombie && event.getTarget() == player);
      assertThat(heard)
          .singleElement()
          .matches(event -> event.getActualDistance() == 5 && event.getEffectiveRange() == 8);
      assertThat(AperiOculosAPI.getVisibleTargets(zombie)).containsExactly(player);
      assertThat(server.log())
          .singleElement()
          .matches(Modes::saysReduced)
          .asString()
          .contains("aperioculos.native=false");
    }
  }

  @Test
  void noRayLoadsAChunk() {
    try (var server = boot(OCCLUSION)) {
      Scene scene = server.overworld();
      var zombie = scene.mob("zombie", 0.5, 1, -1.5);
      var player = scene.player(0.5, 1, 17.5);
      var heard = server.record(VibrationPerceivedEvent.class);
      assertThat(AperiOculosAPI.canSee(zombie, player)).isTrue();

      scene.setChunk(0, 0, FullChunkStatus.INACCESSIBLE);
      AperiOculosAPI.reportNoise(scene.level(), player.position(), BANG, 100, player);
      server.tick(10);

      assertThat(AperiOculosAPI.canSee(zombie, player)).isFalse();
      assertThat(heard)
          .extracting(VibrationPerceivedEvent::getEffectiveRange)
          .containsExactly(50.0);
      assertThat(scene.forcedChunkLoads()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e300, 3e9})
  void nothingIsPerceivedAtAnImpossiblePlace(double far) {
    try (var server = boot(OCCLUSION)) {
      Scene scene = server.overworld();
      var zombie = scene.mob("zombie", 0.5, 1, 0.5);
      zombie.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(2048);
      var cow = scene.mob("cow", 0.5, 1, 5.5);
      var heard = server.record(VibrationPerceivedEvent.class);

      AperiOculosAPI.reportNoise(
          scene.level(), new Vec3(0, 1, far), BANG, Double.POSITIVE_INFINITY, null);
      server.tick();
      cow.setPos(0.5, far, 5.5);
      assertThat(AperiOculosAPI.canSee(zombie, cow)).isFalse();
      zombie.setPos(0.5, far, 0.5);

      assertThat(AperiOculosAPI.canSee(zombie, cow)).isFalse();
      assertThat(heard).isEmpty();
      assertThat(scene.forcedChunkLoads()).isZero();
    }
  }

  @Test
  void aFloodOfSoundsIsCappedForEachBlockOfMobs() {
    try (var server = Modes.bootReduced(TestServer.with())) {
      Scene scene = server.overworld();
      for (int i = 0; i < 100; i++) {
        scene.mob("cow", 0.5, 1, 0.5);
      }
      scene.mob("cow", 5.5, 1, 0.5);
      var heard = server.record(VibrationPerceivedEvent.class);
      for (int i = 0; i < 10_000; i++) {
        AperiOculosAPI.reportNoise(scene.level(), Vec3.ZERO, BANG, 1e300, null);
      }

      server.tick(2);

      assertThat(heard.size()).isEqualTo(100 * 4 + 1024);
      assertThat(heard.get(0).getEffectiveRange()).isEqualTo(2048);
    }
  }

  @Test
  void theShippedPresetLoadsWithoutComplaint() throws IOException {
    assertLoadsCleanly(Path.of("config/stealth.toml"));
  }

  @Test
  void thePredecessorsFileLoadsWithoutComplaint() throws IOException {
    assertLoadsCleanly(Reference.path("predecessor-config.toml"));
  }

  private static void assertLoadsCleanly(Path config) throws IOException {
    try (var server = boot(Files.readString(config))) {
      assertThat(server.log()).singleElement().matches(Modes::saysReduced);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "vision.blindEntities = ['cow']",
        "vision = { blindEntities = ['cow'] }",
        "[vision] # 视觉\r\n\tblindEntities = [\r\n  \" Minecraft:COW \", # moo\r\n]",
        "[vision]\n"
            + "blindEntities = [\n"
            + "  # none but\n"
            + "  'cow'\n"
            + "  # and\n"
            + "]\n"
            + "[[profile]]\n"
            + "cones = [{ far = 8, halfAngle = 30 }]"
      })
  void anEditAppliesLiveHoweverItIsWritten(String edit) {
    try (var server = Modes.bootReduced(TestServer.with())) {
      var cow = server.overworld().mob("cow", 0.5, 1, 0.5);
      var player = server.overworld().player(0.5, 1, 5.5);
      assertThat(AperiOculosAPI.canSee(cow, player)).isTrue();

      TestServer.writeConfig(edit);
      server.tick(RELOAD_TICKS);

      assertThat(server.log()).singleElement().matches(Modes::saysReduced);
      assertThat(AperiOculosAPI.canSee(cow, player)).isFalse();
    }
  }

  static Stream<Arguments> brokenFiles() {
    return Stream.of(
        broken("[vision]\r\n\r\nviewFieldAngle 90\r\n[hearing]\r\n", ":3: invalid TOML"),
        broken("[vision]\nviewFieldAngle =\n\n[hearing]\n", ":2: invalid TOML"),
        broken("[vision]\nblindEntities = [“cow”]\n[hearing]\n", ":2: invalid TOML"),
        broken("[vision]\nblindEntities = [\"cow]\n[hearing]\n", ":2: invalid TOML"),
        broken("[vision]\ndefaultRange = 1\ndefaultRange = 2\n[hearing]\n", ":3: invalid TOML"),
        broken("[vision]\nblindEntities = [\n'cow',\n", ":3: invalid TOML"),
        broken("a = " + "[".repeat(500_000), ":1: brackets nest too deeply"),
        broken("", ":1: the file holds no settings"),
        broken("# Aperi Oculos\n", ":1: the file holds no settings"),
        broken("#".repeat(2_000_000), ": the file is larger than the limit"),
        broken("[vision]\nviewFieldAngle = 120,5\n", ":2: invalid TOML: a number has no comma"),
        broken("[vision]\nviewFieldAngle = 120°\n", ":2: invalid TOML: write the number alone"),
        broken("[awareness]\ntouch = yes\n", ":2: invalid TOML: write true or false"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
  void aFileInAnotherEncodingGivesTheCleanResult(String encoding) throws IOException {
    try (var server = Modes.bootReduced(TestServer.with())) {
      Files.write(TestServer.configFile(), ("# café\n" + BLIND_COWS).getBytes(encoding));
      server.tick(RELOAD_TICKS);

      assertThat(server.log()).singleElement().matches(Modes::saysReduced);
      assertThat(AperiOculosAPI.isBlind(server.overworld().mob("cow", 0, 1, 0))).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hearing.vibrationAttractionDurationTicks = 1.000",
        "hearing.silentArmorMaterials = ['shadow = 0.3']"
      })
  void aValueThatCouldBeMisreadIsIgnoredWithAWarning(String line) {
    try (var server = boot(line)) {
      assertThat(server.log()).hasSize(2).last().asString().contains(line.split(" ")[0], "ignored");
    }
  }

  private static Arguments broken(String text, String message) {
    return Arguments.of(text.getBytes(StandardCharsets.UTF_8), message);
  }

  @ParameterizedTest(name = "{index}{1}")
  @MethodSource("brokenFiles")
  void aBrokenFileNamesLineAndCauseAndChangesNothing(byte[] file, String message)
      throws IOException {
    try (var server = boot(BLIND_COWS)) {
      Files.write(TestServer.configFile(), file);
      server.tick(RELOAD_TICKS);

      assertThat(server.log())
          .hasSize(2)
          .last()
          .asString()
          .startsWith("ERROR aperioculos-common.toml" + message);
      assertThat(AperiOculosAPI.isBlind(server.overworld().mob("cow", 0, 1, 0))).isTrue();
    }
  }

  @Test
  void aBadValueIsNamedAndTheRestApplies() {
    try (var server =
        boot("[vision]\nviewFieldAngle = 400\nblindEntities = ['cow', 'big §cpig']")) {
      assertThat(server.log().subList(1, server.log().size()))
          .isEqualTo(
              List.of(
                  "WARN aperioculos-common.toml: vision.viewFieldAngle: 400.0 is outside 0.0 to"
                      + " 360.0; using 360.0",
                  "WARN aperioculos-common.toml: vision.blindEntities: ignored \"big ?cpig\":"
                      + " expected an id such as minecraft:zombie"));
      assertThat(AperiOculosAPI.isBlind(server.overworld().mob("cow", 0, 1, 0))).isTrue();
    }
  }
}
