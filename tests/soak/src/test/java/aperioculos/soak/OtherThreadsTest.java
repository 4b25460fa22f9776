package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.EntityCatalog;
import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.event.entity.living.LivingEvent.LivingVisibilityEvent;
import org.junit.jupiter.api.Test;

/** Cases 20 and 21. The host counts every access to its world from another thread. */
class OtherThreadsTest extends Watch {
  private static CompletableFuture<Void> onNewThread(Runnable work) {
    return CompletableFuture.runAsync(work, job -> new Thread(job).start());
  }

  @Test
  void aWorldgenThreadMakesASoundWhileTheServerThreadWaitsForIt() {
    boot(GRADED);
    Runnable worldgen =
        () -> onNewThread(() -> scene.emit(GameEvent.EXPLODE, 3, 1, 3, thief)).join();
    worldgen.run();
    once(LivingVisibilityEvent.class, event -> worldgen.run());
    once(TargetSpottedEvent.class, event -> worldgen.run());
    List<Thread> posters = new ArrayList<>();
    server.listen(VibrationPerceivedEvent.class, event -> posters.add(Thread.currentThread()));

    server.tick(SCAN + 1);

    assertThat(posters).hasSize(3).containsOnly(Thread.currentThread());
    assertUndisturbed();
  }

  @Test
  void anotherThreadGetsTheLastScansAnswerAndNothingLive() {
    boot(PLAIN);
    scan();
    thief.setInvisible(true);
    onNewThread(
            () -> {
              assertThat(AperiOculosAPI.canSee(guard, thief)).isTrue();
              assertThat(AperiOculosAPI.getVisibleTargets(guard)).isEmpty();
              assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTargets()).isEmpty();
            })
        .join();
    scan();
    onNewThread(() -> assertThat(AperiOculosAPI.canSee(guard, thief)).isFalse()).join();
  }

  @Test
  void eightThreadsQueryAndReportNoisesWhileALevelTicksAndUnloads() throws Exception {
    boot(PLAIN);
    var running = new AtomicBoolean(true);
    var rounds = new Semaphore(0);
    Runnable pester =
        () -> {
          while (running.get()) {
            AperiOculosAPI.canSee(guard, thief);
            AperiOculosAPI.getVisibleTargets(guard);
            AperiOculosAPI.getBlackboard(guard);
            AperiOculosAPI.isBlind(guard);
            AperiOculosAPI.setProfile(thief, null);
            bang(thief.position(), 16);
            rounds.release();
            LockSupport.parkNanos(100_000);
          }
        };
    var threads = Stream.generate(() -> onNewThread(pester)).limit(8).toList();
    try {
      for (int tick = 0; tick < 200; tick++) {
        rounds.drainPermits();
        rounds.acquire(8);
        server.tick();
        if (tick % 50 == 0) {
          PerceptionRuntime.get().server().reload();
        }
      }
      assertThat(heard).hasSizeGreaterThan(1000);
      assertUndisturbed();
      server.close();
      rounds.drainPermits();
      rounds.acquire(100);
    } finally {
      running.set(false);
    }
    threads.forEach(CompletableFuture::join);
    assertThat(errors()).isEmpty();
    assertThat(AperiOculosAPI.canSee(guard, thief)).isFalse();
  }

  @Test
  void aMobThatAnotherThreadAddsPerceivesAndNobodyForgets() {
    boot(PLAIN);
    Scene.hit(guard, thief, 1);
    scan();
    Entity late = EntityCatalog.type("zombie").create(scene.level());
    late.setPos(3, 1, 0);

    onNewThread(() -> scene.level().addFreshEntity(late)).join();

    scan();
    assertThat(spotted).anyMatch(event -> event.getObserver() == late);
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTarget(thief).isAttacker()).isTrue();
    assertUndisturbed();
  }
}
