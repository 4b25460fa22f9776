package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.stream.IntStream;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraftforge.event.entity.living.LivingEvent.LivingVisibilityEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine fails under a running server, which never learns of it. */
class RecoveryTest extends Watch {
  private static final int FIVE_MINUTES = 6000;

  private void panicInATick() {
    server.tick();
    Native.armFault(Wire.Faults.ENTRY);
    tickWithACall();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "canSee", "targets", "blackboard", "line", "hit", "save", "hide"})
  void afterAPanicTheLevelIsRebuilt(String during) {
    boot(PLAIN);
    scan();
    Native.armFault(Wire.Faults.ENTRY);
    switch (during) {
      case "tick" -> tickWithACall();
      case "canSee" -> assertThat(AperiOculosAPI.canSee(guard, thief)).as("last scan").isTrue();
      case "targets" -> assertThat(AperiOculosAPI.getVisibleTargets(guard)).containsExactly(thief);
      case "blackboard" ->
          assertThat(AperiOculosAPI.getBlackboard(guard).getAwareness()).isPositive();
      case "line" ->
          assertThat(LevelPerception.of(scene.level()).line(0.5, 2, 0.5, 0.5, 2, 5))
              .isEqualTo(Wire.Codes.LINE_UNSURE);
      case "hit" -> Scene.hit(guard, thief, 1);
      case "save" -> assertThat(guard.save(new CompoundTag())).isTrue();
      default -> {
        scene.setChunk(0, 0, FullChunkStatus.INACCESSIBLE);
        scene.setChunk(0, 0, FullChunkStatus.ENTITY_TICKING);
      }
    }
    assertStillOnWatch();
    assertThat(errors()).singleElement().asString().contains("starts afresh", "panicked");
    assertThat(count("entities")).isEqualTo(2);
    assertThat(Native.openCount()).isOne();
  }

  @Test
  void aPanicBetweenTwoRoundsOfATickCostsThatTick() {
    boot(GRADED);
    once(LivingVisibilityEvent.class, event -> Native.armFault(Wire.Faults.ENTRY));
    scan();
    assertThat(spotted).isEmpty();
    assertStillOnWatch();
    assertThat(errors()).hasSize(1);
  }

  @Test
  void aPanicWhileALevelOpensOrClosesIsSurvived() {
    boot(PLAIN);
    Native.armFault(Wire.Faults.ENTRY);
    server.tick();
    assertStillOnWatch();
    assertThat(errors()).hasSize(1);
    guard.discard();
    Native.armFault(Wire.Faults.ENTRY);

    server.close();
    assertThat(Native.openCount()).isZero();
  }

  @Test
  void aPanicWhileTheConfigIsReadKeepsTheSettings() {
    boot(PLAIN);
    TestServer.writeConfig("vision.blindEntities = ['pillager']");
    Native.armFault(Wire.Faults.ENTRY);
    assertThat(PerceptionRuntime.get().server().reload().error()).contains("panicked");
    Native.armFault(Wire.Faults.ENTRY);
    assertThat(AperiOculosAPI.isBlind(guard)).isFalse();
    assertStillOnWatch();
  }

  /** Enough pairs for a scan to be shared. Returns how many there are in sight. */
  private int bootCrowd(int threads) {
    boot("entityOcclusion.enabled = false\nperformance.threads = " + threads);
    IntStream.range(0, 499).forEach(i -> scene.mob("pillager", i % 20 - 10, 1, -1 - i / 50));
    IntStream.range(1, 8).forEach(i -> scene.player("Thief" + i, i, 1, 6));
    return 500 * 8;
  }

  @Test
  void aPanicInAWorkerCostsOneScan() {
    int pairs = bootCrowd(2);
    scan();
    Native.armFault(Wire.Faults.WORKER);
    scan();
    assertThat(spotted).isEmpty();
    assertThat(errors()).singleElement().asString().contains("fault " + Wire.Faults.WORKER);
    scan();
    assertThat(spotted).hasSize(pairs);
  }

  @Test
  void withoutThreadsTheServerThreadScansAlone() {
    int pairs = bootCrowd(3);
    Native.armFault(Wire.Faults.THREAD_CREATION);
    scan();
    scan();
    // Any worker would panic now.
    Native.armFault(Wire.Faults.WORKER);
    scan();
    assertThat(spotted).hasSize(pairs);
    assertThat(errors()).isEmpty();
  }

  @Test
  void threePanicsInFiveMinutesEndInReducedModeUntilTheNextStart() {
    boot(PLAIN);
    panicInATick();
    panicInATick();
    assertThat(PerceptionRuntime.get().config().whyReduced()).isNull();
    panicInATick();
    assertThat(PerceptionRuntime.get().config().whyReduced()).contains("failed 3 times");
    assertStillOnWatch();
    assertThat(Native.openCount()).isZero();
    assertThat(server.log()).filteredOn(line -> line.contains("reduced mode")).hasSize(1);

    server = server.restart();
    server.tick();
    assertThat(PerceptionRuntime.get().config().whyReduced()).isNull();
    assertThat(Native.openCount()).isEqualTo(2);
  }

  @Test
  void rarePanicsNeverAddUp() {
    boot(PLAIN);
    for (int i = 0; i < 4; i++) {
      panicInATick();
      server.tick(FIVE_MINUTES / 2);
    }
    assertThat(errors()).hasSize(4);
    assertThat(PerceptionRuntime.get().config().whyReduced()).isNull();
  }

  @Test
  void aConfigSavedInTwoHalvesAppliesOnlyWhenWhole() {
    String blind = "[vision]\nblindEntities = ['pillager']\n";
    String whole = blind + "[[profile]]\nentities = ['pillager']\nsight = true\nhearing = false\n";
    boot(PLAIN);
    server.tick(20);

    // This half is valid, and would blind the guard. It is seen by one look at the file.
    TestServer.writeConfig(blind);
    server.tick(20);
    assertUndisturbed();

    // This half is not, and the editor stalls.
    TestServer.writeConfig(whole.substring(0, blind.length() + 5));
    server.tick(200);
    assertStillOnWatch();
    assertThat(errors()).singleElement().asString().contains("aperioculos-common.toml:3");

    TestServer.writeConfig(whole);
    server.tick(40);
    assertThat(AperiOculosAPI.isDeaf(guard)).isTrue();
    assertThat(AperiOculosAPI.canSee(guard, thief)).isTrue();
  }
}
