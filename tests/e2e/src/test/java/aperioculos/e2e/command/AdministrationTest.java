package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code stats}, {@code reload} and {@code hearing}, and who may use commands when. */
class AdministrationTest extends Operator {
  @Test
  void onlyOperatorsHaveTheCommand() {
    boot(DEFAULTS);
    assertThat(runAs(alice, 1, "hearing", mob, 0)).containsExactly("Unknown or incomplete command");
    run("hearing", mob);
    assertThat(result).isEqualTo(100);
  }

  @Test
  void statsCountWhatTheEngineDid() {
    boot("");
    server.tick(30);
    mob.hasLineOfSight(alice);
    assertThat(run("stats"))
        .startsWith("Mode: native engine")
        .anyMatch(line -> line.startsWith("hasLineOfSight: answered by the engine; so far 1,"))
        .anyMatch(line -> line.matches("Time per tick: [\\d.]+ ms on average, [\\d.]+ ms at most"))
        .anyMatch(
            line ->
                line.matches(
                    "minecraft:overworld: entities 2, memories 1, sections 1 \\(\\d+ KiB\\); so far"
                        + " scans 3, rays [34], .*"));
  }

  @Test
  void statsSayWhenTheGameAnswersItsOwnLines() {
    boot("[vanillaIntegration]\noverrideVanillaHasLineOfSight = false\n");
    assertThat(run("stats"))
        .contains(
            "hasLineOfSight: left to the game [vanillaIntegration.overrideVanillaHasLineOfSight]");
  }

  @Test
  void reloadAppliesAtOnceOrSaysWhyNot() {
    boot(DEFAULTS);
    TestServer.writeConfig("[vision]\nblindEntities = [\"pillager\"]\n");
    assertThat(run("reload")).containsExactly("Reloaded aperioculos-common.toml");
    assertThat(run("explain", mob, "@s"))
        .anyMatch(line -> line.endsWith("is blind [vision.blindEntities]"));

    TestServer.writeConfig("[vision]\nblindEntities = [\n");
    assertThat(run("reload"))
        .singleElement()
        .asString()
        .startsWith("The settings stay as they were: aperioculos-common.toml:");
    assertThat(result).isZero();
    assertThat(AperiOculosAPI.canSee(mob, alice)).isFalse();

    TestServer.writeConfig(
        IntStream.range(0, 15).mapToObj(i -> "typo" + i + " = 1\n").collect(Collectors.joining()));
    assertThat(run("reload")).hasSize(11).last().asString().endsWith("all in the log: 15");
    assertThat(AperiOculosAPI.canSee(mob, alice)).isTrue();
  }

  @Test
  void hearingIsReadSetAndReset() {
    boot("[hearing]\ndefaultHearingMultiplier = 0.5\n");
    var heard = server.record(VibrationPerceivedEvent.class);
    alice.setPos(0.5, 1, 20.5);
    assertThat(run("hearing", mob, 2.5))
        .containsExactly(
            "minecraft:pillager has its own hearing multiplier of 2.5",
            " Hearing, with its attribute and profiles: range × 2.5");
    run("hearing", mob, 11);
    run("hearing", mob);
    assertThat(result).isEqualTo(250);
    scene.step(alice);
    server.tick();
    assertThat(heard).hasSize(1);

    assertThat(run("hearing", mob, "reset").get(0))
        .contains("no hearing multiplier of its own", "default is 0.5");
    scene.step(alice);
    server.tick();
    assertThat(heard).hasSize(1);
  }

  @Test
  void reducedModeSaysWhatIsUnavailable() {
    bootReduced();
    for (String command : List.of("explain", "show", "capture")) {
      assertThat(run(command, mob))
          .singleElement()
          .asString()
          .contains("needs the native engine", "aperioculos.native");
    }
    assertThat(run("blocks")).singleElement().asString().contains("needs the native engine");
    assertThat(run("stats").get(0)).contains("Mode: reduced", "unavailable", "aperioculos.native");
    assertThat(run("stats"))
        .contains("hasLineOfSight: left to the game. Cause: the mod runs in reduced mode");
    assertThat(run("hearing", mob, 2))
        .containsExactly("minecraft:pillager has its own hearing multiplier of 2");
    assertThat(run("reload")).containsExactly("Reloaded aperioculos-common.toml");
  }
}
