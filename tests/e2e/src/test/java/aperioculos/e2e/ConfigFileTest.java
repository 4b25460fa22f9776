package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Reference;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigFileTest extends Field {
  private static final String BLIND_HUSKS = "[vision]\nblindEntities = [\"minecraft:husk\"]\n";

  private void edit(String text) {
    TestServer.writeConfig(text);
    server.tick(6 * SCAN);
  }

  @Test
  void aMissingFileComesFromOurCommentedDefault() {
    boot();
    assertThat(TestServer.configFile())
        .hasSameBinaryContentAs(Path.of("config/aperioculos-common.toml"));
    assertThat(server.log()).isEmpty();
  }

  @Test
  void aMissingFileComesFromThePacksDefaultIfThereIsOne() throws IOException {
    Path folder =
        Files.createDirectories(
            TestServer.configFile().getParent().resolveSibling("defaultconfigs"));
    Path packDefault = Files.writeString(folder.resolve("aperioculos-common.toml"), BLIND_HUSKS);
    try {
      boot();
    } finally {
      Files.delete(packDefault);
    }
    assertThat(TestServer.configFile()).hasContent(BLIND_HUSKS);
    assertThat(AperiOculosAPI.isBlind(mob("husk"))).isTrue();
  }

  @Test
  void thePredecessorsFileLoadsUnchangedAndInSilence() throws IOException {
    String text = Files.readString(Reference.path("predecessor-config.toml"));
    boot(text);
    Mob zombie = mob("zombie");
    scene.step(playerAt(5));
    assertThat(hearers()).containsExactly(zombie);
    assertThat(spotters()).containsExactly(zombie);
    assertThat(server.log()).isEmpty();
    assertThat(TestServer.configFile()).hasContent(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[vision]\nblindEntities = [\"minecraft:hu",
        "\0\0\0\0\0\0",
        "[vision]\nblindEntities = [“husk”]"
      })
  void case22_aBrokenFileIsNamedAndLeftAlone(String text) {
    boot(text);
    Mob husk = mob("husk");
    playerAt(5);
    server.tick(100);
    assertThat(spotters()).containsExactly(husk);
    assertThat(server.log())
        .singleElement()
        .asString()
        .matches("(?s)ERROR aperioculos-common.toml:" + Math.max(1, text.lines().count()) + ": .+");
    assertThat(TestServer.configFile()).hasBinaryContent(text.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void case23_aFileAsPeopleSaveItGivesTheCleanResult() {
    boot(
        "\uFEFF[vision]\r\n"
            + "viewFieldAngle=360\r\n"
            + "blindEntities=[\"HUSK\"]\r\n"
            + "[hearing]\r\n"
            + "customAttractionRanges=[\"Step=20\"]\r\n");
    Mob husk = mob("husk");
    Mob zombie = scene.mob("zombie", 3, 1, 0);
    scene.step(playerAt(-15));
    assertThat(hearers()).containsExactlyInAnyOrder(husk, zombie);
    assertThat(spotters()).containsExactly(zombie);
    assertThat(server.log()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "blindEntities = [\"husk\", \"zombei\"]|minecraft:zombie",
        "blindEntities = [\"husk\", 7]|blindEntities",
        "blindEntities = [\"husk\", \"not an id!\"]|not an id!",
        "blindEntities = [\"husk\"];viewFeildAngle = 90|viewFieldAngle"
      })
  void case24_oneBadEntryCostsOneWarning(String lines, String named) {
    String text = "[vision]\n" + lines.replace(';', '\n');
    boot(text);
    for (int restarts = 0; restarts <= 5; restarts++) {
      server.tick(100);
      assertThat(AperiOculosAPI.isBlind(mob("husk"))).isTrue();
      assertThat(server.log())
          .singleElement()
          .asString()
          .startsWith("WARN aperioculos-common.toml:")
          .contains(named);
      attach(server.restart());
    }
    assertThat(TestServer.configFile()).hasContent(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
  void aFileInAnotherEncodingGivesTheCleanResult(String encoding) throws IOException {
    boot();
    Files.write(TestServer.configFile(), ("# café\n" + BLIND_HUSKS).getBytes(encoding));
    server.tick(6 * SCAN);
    assertThat(AperiOculosAPI.isBlind(mob("husk"))).isTrue();
    assertThat(server.log()).isEmpty();
  }

  @Test
  void armourNamesAreCheckedAgainstTheRunningGame() {
    boot("hearing.silentArmorMaterials = ['lether']");
    assertThat(server.log()).singleElement().asString().endsWith("the nearest is \"leather\"");
  }

  @Test
  void defect25_editsApplyLiveAndABrokenOneKeepsTheLastGoodValues() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(15);
    assertThat(spotters()).containsExactly(husk);

    edit(BLIND_HUSKS + "[hearing]\ncustomAttractionRanges = ['step = 20']");
    assertThat(spotters()).isEmpty();

    edit("[vision");
    assertThat(spotters()).isEmpty();
    scene.step(player);
    assertThat(hearers()).containsExactly(husk);
    assertThat(server.log())
        .singleElement()
        .asString()
        .startsWith("ERROR aperioculos-common.toml:1");
  }

  @Test
  void defect26_entityListsFollowTags() {
    boot("[vision]\nblindEntities = ['#minecraft:skeletons']");
    Mob husk = mob("husk");
    playerAt(5);
    assertThat(AperiOculosAPI.isBlind(husk)).isFalse();
    assertThat(spotters()).containsExactly(husk);
    server.reloadTag(BuiltInRegistries.ENTITY_TYPE, "minecraft:skeletons", "husk", true);
    assertThat(AperiOculosAPI.isBlind(husk)).isTrue();
    assertThat(spotters()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "logVisionEvents,spotted,20",
    "logVibrationEvents,heard,1",
    "logCapabilityOperations,multiplier,1",
    "logCacheOperations,overworld.*\"rays\":2[0-9].*\"scans\":20,1",
    "logPerformanceMetrics,ms a tick,1"
  })
  void defect27_eachLoggingKeyLogsItsOwnLines(String key, String pattern, int count) {
    var config = new StringBuilder("[logging]\nenableDebugLogging = true\n");
    for (String other :
        List.of(
            "logVisionEvents",
            "logVibrationEvents",
            "logCapabilityOperations",
            "logCacheOperations",
            "logPerformanceMetrics")) {
      config.append(other).append(" = ").append(other.equals(key)).append('\n');
    }
    boot(config.toString());
    hearing(mob("husk")).setHearingMultiplier(2);
    scene.step(playerAt(5));
    server.tick(200);
    assertThat(server.log())
        .filteredOn(line -> !line.contains("the_nether"))
        .hasSize(count)
        .allMatch(line -> line.matches("INFO .*" + pattern + ".*"));
  }

  @Test
  void theSamplingRateThinsTheLog() {
    boot("[logging]\nenableDebugLogging = true\nlogSamplingRate = 5");
    mob("husk");
    playerAt(5);
    server.tick(200);
    assertThat(server.log()).hasSize(4);
  }
}
