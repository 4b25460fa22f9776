package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.level.LevelEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A level's tick runs on a worker between the end of that level's tick and the server's. */
class TickThreadTest extends Watch {
  private static final String TWO_THREADS = "performance.threads = 2\n";

  /** Enough sounds that the tick is worth a worker. Nobody hears them. */
  private void makeTickBusy() {
    for (int i = 0; i < 20; i++) {
      bang(new Vec3(40, 1, 40), 1);
    }
  }

  /** Players tick after their levels. */
  private void afterTheLevelsTick(Runnable work) {
    thief.behaviour =
        () -> {
          thief.behaviour = () -> {};
          work.run();
        };
  }

  /** Has the work done while the worker is in the middle of a scan. */
  private void duringASlowScan(Runnable work) {
    scan();
    server.tick(SCAN - 1);
    makeTickBusy();
    Native.armFault(Wire.Faults.SLOW_TICK);
    afterTheLevelsTick(
        () -> {
          LockSupport.parkNanos(1_000_000);
          work.run();
        });
    scan();
  }

  private static boolean isWorkerAlive() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("aperioculos-tick"));
  }

  private static void awaitNoWorker() {
    while (isWorkerAlive()) {
      Thread.yield();
    }
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, true"})
  void theWorkerFollowsTheConfigAndEndsWithTheServer(int threads, boolean isUsed) {
    awaitNoWorker();
    boot("performance.threads = " + threads);
    server.tick(SCAN);
    assertThat(isWorkerAlive()).as("after small ticks").isFalse();

    makeTickBusy();
    server.tick();
    assertThat(isWorkerAlive()).isEqualTo(isUsed);

    server.close();
    awaitNoWorker();
  }

  @Test
  void aSoundAfterTheLevelsTickIsHeardInTheNext() {
    boot(TWO_THREADS);
    afterTheLevelsTick(() -> scene.step(thief));

    server.tick();
    assertThat(heard).isEmpty();
    server.tick();
    assertThat(heard).hasSize(1);
  }

  @Test
  void aScanSeesTheLevelAsItsTickLeftItAndAQuestionAsItIsNow() {
    boot(TWO_THREADS);
    List<Boolean> answers = new ArrayList<>();

    duringASlowScan(
        () -> {
          scene.fill(0, 1, 3, 0, 3, 3, "stone");
          answers.add(guard.hasLineOfSight(thief));
          answers.add(AperiOculosAPI.canSee(guard, thief));
          answers.add(spotted.isEmpty());
        });

    assertThat(answers).containsExactly(false, false, true);
    assertThat(spotted).hasSize(1);
    scan();
    assertThat(spotted).isEmpty();
  }

  @Test
  void aMoveDuringTheScanCountsForTheNext() {
    boot(TWO_THREADS);

    duringASlowScan(
        () -> {
          thief.setPos(0.5, 1, -5.5);
          // As for one who has come from another level in that level's tick.
          BodyTable.ticked(thief);
        });

    assertThat(spotted).hasSize(1);
    scan();
    assertThat(spotted).isEmpty();
  }

  @Test
  void aMobThatLeavesDuringTheScanIsNotPostedAndNorIsTheHeirOfItsSlot() {
    boot(TWO_THREADS);

    duringASlowScan(
        () -> {
          guard.discard();
          for (int i = 0; i < 100; i++) {
            Scene.face(scene.mob("cow", 0.5, 1, -9.5), 180);
          }
        });

    assertThat(spotted).isEmpty();
    assertThat(errors()).isEmpty();
  }

  @Test
  void aReloadDuringTheScanLosesNoEvent() {
    boot(TWO_THREADS);

    duringASlowScan(() -> PerceptionRuntime.get().server().reload());

    assertThat(spotted).hasSize(1);
    assertUndisturbed();
  }

  @Test
  void aLevelCanBeUnloadedDuringItsScan() {
    boot(TWO_THREADS);

    duringASlowScan(() -> MinecraftForge.EVENT_BUS.post(new LevelEvent.Unload(scene.level())));

    assertThat(spotted).isEmpty();
    assertThat(errors()).isEmpty();
  }

  @Test
  void aPanicOnTheWorkerIsLoggedOnceAndTheLevelGoesOn() {
    boot(TWO_THREADS);
    scan();
    makeTickBusy();
    Native.armFault(Wire.Faults.ENTRY);
    afterTheLevelsTick(() -> LockSupport.parkNanos(20_000_000));

    server.tick();

    assertThat(errors()).hasSize(1);
    assertStillOnWatch();
  }

  @Test
  void aTickWithNothingDueMakesNoCallAndTimeGoesOn() {
    boot(PLAIN);
    thief.setPos(0.5, 1, -5.5);
    Scene.hit(guard, thief, 1);
    scan();

    Native.armFault(Wire.Faults.ENTRY);
    guard.behaviour = () -> guard.setPos(guard.position().add(1, 0, 0));
    server.tick(SCAN - 1);
    Native.armFault(0);

    assertThat(errors()).isEmpty();
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTarget(thief).getAgeTicks())
        .isEqualTo(2 * SCAN - 2);
  }
}
