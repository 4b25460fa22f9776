package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.Mob;
import net.minecraftforge.eventbus.api.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a plain install, perception sleeps until somebody has a use for it. */
class SleepTest extends Operator {
  private void bootPlain(String config) {
    boot(TestServer.with().config(config).withoutDependantMod());
    scene.fill(-24, 0, -24, 24, 0, 24, "stone");
    mob = scene.mob("pillager", 0.5, 1, 0.5);
    alice = scene.player("Alice", 0.5, 1, 6.5);
    server.tick(30);
  }

  private int count(String counter) {
    return LevelPerception.of(scene.level()).stats().get(counter).getAsInt();
  }

  private KnownTarget memoryOfAlice() {
    return AperiOculosAPI.getBlackboard(mob).getKnownTarget(alice);
  }

  @Test
  void onlyBlocksAreMirroredAndLinesOfSightFollowThem() {
    bootPlain("");
    scene.step(alice);
    Scene.hit(mob, alice, 1);
    mob.saveWithoutId(new CompoundTag());
    assertThat(mob.hasLineOfSight(alice)).isTrue();
    server.tick(20);
    scene.fill(0, 1, 3, 0, 3, 3, "stone");

    assertThat(mob.hasLineOfSight(alice)).isFalse();
    assertThat(run("stats")).anyMatch(line -> line.startsWith("Perception sleeps"));
    assertThat(count("sections")).isPositive();
    assertThat(count("entities")).isZero();
  }

  @Test
  void withNoLinesAskedTheEngineIsNotOpened() {
    bootPlain("");

    assertThat(Native.openCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "performance.alwaysPerceive = true",
        "vanillaIntegration.gateTargetAcquisition = true",
        "logging.enableDebugLogging = true"
      })
  void aKeyWakesIt(String config) {
    bootPlain(config);

    assertThat(memoryOfAlice().getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
  }

  @Test
  void aDependantModHasItAwakeFromTheStart() {
    boot("");
    server.tick(30);

    assertThat(memoryOfAlice().getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        TargetSpottedEvent.class,
        VibrationPerceivedEvent.class,
        SightGainedEvent.class,
        AlertLevelChangedEvent.class,
        AttackedEvent.class,
        AwarenessEvent.class
      })
  void aLateListenerMissesNothingThatComesAfterIt(Class<? extends Event> type) {
    bootPlain("");
    List<? extends Event> events = server.record(type);

    scene.step(alice);
    Scene.hit(mob, alice, 1);
    server.tick(10);

    assertThat(events).isNotEmpty();
  }

  @Test
  void aLateListenerOfASecondEventGetsIt() {
    bootPlain("");
    server.record(TargetSpottedEvent.class);
    server.tick(30);
    List<SightLostEvent> losses = server.record(SightLostEvent.class);

    alice.setPos(0.5, 1, -6.5);
    server.tick(10);

    assertThat(losses).hasSize(1);
  }

  @Test
  void aQueryIsAnsweredAndWakesIt() {
    bootPlain("");

    assertThat(AperiOculosAPI.canSee(mob, alice)).isTrue();
    server.tick(10);
    assertThat(memoryOfAlice().isInSight()).isTrue();
  }

  @Test
  void aQueryOnAnotherThreadWakesIt() {
    bootPlain("");
    Supplier<Boolean> ask =
        () ->
            CompletableFuture.supplyAsync(
                    () -> AperiOculosAPI.canSee(mob, alice), job -> new Thread(job).start())
                .join();

    assertThat(ask.get()).isFalse();
    server.tick(10);
    assertThat(ask.get()).isTrue();
  }

  @Test
  void aCommandWakesItAndSaysSoOnce() {
    bootPlain("");

    assertThat(run("awareness", mob, alice)).last().asString().contains("was asleep");
    server.tick(30);

    assertThat(run("awareness", mob, alice)).noneMatch(line -> line.contains("asleep"));
    assertThat(result).isEqualTo(100);
  }

  @Test
  void savedMemoriesComeThroughASleepingServerUnchanged() {
    bootPlain("performance.alwaysPerceive = true");
    Scene.hit(mob, alice, 1);
    server.tick(7);
    CompoundTag before = mob.saveWithoutId(new CompoundTag()).getCompound("ForgeCaps");

    TestServer.writeConfig(DEFAULTS);
    server = server.restart();
    server.tick(5000);
    server = server.restart();
    mob = (Mob) server.overworld().level().getEntity(mob.getUUID());

    assertThat(mob.saveWithoutId(new CompoundTag()).getCompound("ForgeCaps")).isEqualTo(before);
    assertThat(memoryOfAlice().getAttackerTicksLeft()).isEqualTo(2394);
  }
}
