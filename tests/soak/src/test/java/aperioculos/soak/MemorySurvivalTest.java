package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;

/** A mob keeps what it knows when the engine fails, and when other threads save or move it. */
class MemorySurvivalTest extends Watch {
  private List<AwarenessEvent> changes;

  /** The thief strikes from behind, and stays out of sight. */
  private void bootAlerted() {
    boot(PLAIN + "awareness.decayRate = 0.2");
    thief.setPos(0.5, 1, -2.5);
    changes = server.record(AwarenessEvent.class);
    Scene.hit(guard, thief, 1);
    server.tick();
  }

  private void panic() {
    Native.armFault(Wire.Faults.ENTRY);
    tickWithACall();
  }

  private static void onAnotherThread(Runnable work) {
    CompletableFuture.runAsync(work, job -> new Thread(job).start()).join();
  }

  private KnownTarget memoryOf(Mob mob) {
    return AperiOculosAPI.getBlackboard(mob).getKnownTarget(thief);
  }

  private Mob load(CompoundTag saved) {
    var mob = (Mob) EntityType.create(saved, scene.level()).orElseThrow();
    scene.level().addFreshEntity(mob);
    return mob;
  }

  private List<AlertLevel> levelsPosted() {
    return changes.stream()
        .filter(AlertLevelChangedEvent.class::isInstance)
        .map(event -> event.getMemory().getAlertLevel())
        .toList();
  }

  @Test
  void afterAPanicAMobKnowsWhatItKnewAndCalmsDownInPublic() {
    bootAlerted();
    server.tick(3);
    panic();

    KnownTarget memory = memoryOf(guard);
    assertThat(memory).isNotNull();
    assertThat(memory.getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
    assertThat(memory.getLastKnownPosition()).isEqualTo(thief.position());
    assertThat(memory.getAgeTicks()).isEqualTo(4);
    assertThat(memory.getAttackerTicksLeft()).isEqualTo(2396);
    server.tick(200);
    assertThat(levelsPosted())
        .containsExactly(AlertLevel.ALERTED, AlertLevel.SUSPICIOUS, AlertLevel.UNAWARE);
  }

  @Test
  void whatChangesWithoutAnEventSurvivesToo() {
    bootAlerted();
    thief.setPos(0.5, 1, 5.5);
    server.tick(100);
    thief.setPos(3.5, 1, 7.5);
    scan();
    panic();
    assertThat(memoryOf(guard).getLastKnownPosition()).isEqualTo(thief.position());
  }

  @Test
  void aHitInTheTickOfAPanicIsPostedOnce() {
    boot(PLAIN);
    List<AttackedEvent> attacks = server.record(AttackedEvent.class);
    Scene.hit(guard, thief, 1);
    panic();
    server.tick(3);
    assertThat(attacks).hasSize(1);
    assertThat(memoryOf(guard).isAttacker()).isTrue();
  }

  @Test
  void reducedModeEndsEveryAlertInPublicAndStillSavesTheMemory() {
    bootAlerted();
    panic();
    panic();
    panic();
    server.tick(100);
    assertThat(levelsPosted()).containsExactly(AlertLevel.ALERTED, AlertLevel.UNAWARE);
    assertThat(changes).last().isInstanceOf(TargetForgottenEvent.class);
    assertThat(memoryOf(guard)).isNull();

    server = server.restart();
    var reloaded = (Mob) server.overworld().level().getEntity(guard.getUUID());
    assertThat(memoryOf(reloaded).isAttacker()).isTrue();
  }

  @Test
  void aSaveOnAnotherThreadHoldsTheMemories() {
    bootAlerted();
    server.tick(4);
    var saved = new CompoundTag();
    var savedHere = new CompoundTag();
    onAnotherThread(() -> guard.save(saved));
    guard.save(savedHere);

    assertThat(saved.getCompound("ForgeCaps")).isEqualTo(savedHere.getCompound("ForgeCaps"));
    guard.discard();
    assertThat(memoryOf(load(saved)).isAttacker()).isTrue();
  }

  @Test
  void aMobThatAnotherThreadUnloadsKeepsItsMemories() {
    bootAlerted();
    server.tick(7);
    onAnotherThread(() -> guard.setRemoved(Entity.RemovalReason.UNLOADED_TO_CHUNK));
    server.tick(500);
    var saved = guard.saveWithoutId(new CompoundTag());
    saved.putString("id", "minecraft:pillager");

    KnownTarget memory = memoryOf(load(saved));
    assertThat(memory).isNotNull();
    assertThat(memory.getAgeTicks()).isEqualTo(7);
  }

  @Test
  void aHitOnAnotherThreadAlerts() {
    boot(PLAIN);
    onAnotherThread(() -> Scene.hit(guard, thief, 1));
    server.tick();
    assertThat(memoryOf(guard)).isNotNull().matches(KnownTarget::isAttacker);
  }
}
