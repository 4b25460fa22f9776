package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.Blackboard;
import io.github.Sorcery_Dynasties.aperioculos.api.HeardSound;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Observation;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

/** The calls that read and change what mobs know. */
class KnowledgeTest extends Field {
  private static final ResourceLocation SMELL = new ResourceLocation("example", "smell");

  private Mob guard;
  private Mob ally;
  private ServerPlayer thief;

  /** Neither mob can see the thief. */
  private void meet() {
    guard = mob("pillager");
    ally = scene.mob("pillager", 20.5, 1, 20.5);
    thief = playerAt(-6);
  }

  private KnownTarget memory(Mob mob) {
    return AperiOculosAPI.getBlackboard(mob).getKnownTarget(thief);
  }

  @Test
  void anAllyLearnsWhereTheTargetWasAndNotWhereItIs() {
    boot();
    meet();
    Vec3 attackedFrom = thief.position();
    Scene.hit(guard, thief, 1);
    server.tick(3);
    thief.setPos(-9, 1, -9);
    List<AlertLevelChangedEvent> alerts = server.record(AlertLevelChangedEvent.class);

    AperiOculosAPI.share(guard, ally, thief);
    assertThat(memory(ally).getLastKnownPosition()).isEqualTo(attackedFrom);
    assertThat(memory(ally).getSenseId()).hasToString("aperioculos:shared");
    assertThat(memory(ally).isAttacker()).isFalse();
    server.tick();
    assertThat(alerts)
        .extracting(
            AwarenessEvent::getObserver,
            AwarenessEvent::getTarget,
            AlertLevelChangedEvent::getLevel)
        .containsExactly(tuple(ally, thief, AlertLevel.SUSPICIOUS));
  }

  @Test
  void observersComeMostAwareFirstAndTheDeadAreLeftOut() {
    boot();
    meet();
    assertThat(AperiOculosAPI.getObservers(thief)).isEmpty();
    AperiOculosAPI.reportStimulus(guard, thief, SMELL, 0.25);
    AperiOculosAPI.reportStimulus(ally, thief, SMELL, 0.5);
    assertThat(AperiOculosAPI.getObservers(thief))
        .extracting(
            Observation::getObserver,
            seen -> seen.getKnownTarget().getAwareness(),
            seen -> seen.getKnownTarget().getEntity())
        .containsExactly(tuple(ally, 0.5, thief), tuple(guard, 0.25, thief));

    ally.setHealth(0);
    assertThat(AperiOculosAPI.getObservers(thief))
        .extracting(Observation::getObserver)
        .containsExactly(guard);
    guard.discard();
    assertThat(AperiOculosAPI.getObservers(thief)).isEmpty();
  }

  @Test
  void aSenseIdSurvivesEventsAndSaving() {
    boot();
    meet();
    List<AlertLevelChangedEvent> alerts = server.record(AlertLevelChangedEvent.class);
    AperiOculosAPI.reportStimulus(guard, thief, SMELL, 1, new Vec3(1, 2, 3));
    AperiOculosAPI.share(guard, ally, thief);
    server.tick();
    assertThat(alerts.get(0).getMemory().getSenseId()).isEqualTo(SMELL);

    assertThat(memory(reloaded(guard)))
        .extracting(
            KnownTarget::getSenseId,
            KnownTarget::getSense,
            KnownTarget::getLastKnownPosition,
            KnownTarget::getAlertLevel)
        .containsExactly(SMELL, Sense.HEARING, new Vec3(1, 2, 3), AlertLevel.ALERTED);
    assertThat(memory(reloaded(ally)).getSenseId()).hasToString("aperioculos:shared");
  }

  @Test
  void theBuiltInSensesHaveIdsAndTheEnumHasNotGrown() {
    boot();
    meet();
    AperiOculosAPI.reportStimulus(guard, thief, new ResourceLocation("aperioculos:touch"), 1);
    assertThat(memory(guard).getSense()).isEqualTo(Sense.TOUCH);
    Scene.hit(ally, thief, 1);
    assertThat(memory(ally).getSenseId()).hasToString("aperioculos:damage");
    assertThat(Sense.values()).as("a switch of 2.0.0 has these cases").hasSize(4);
  }

  @Test
  void aBadStimulusIsRefused() {
    boot();
    meet();
    for (double gain : new double[] {-1, Double.NaN}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> AperiOculosAPI.reportStimulus(guard, thief, SMELL, gain));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                AperiOculosAPI.reportStimulus(guard, thief, SMELL, 1, new Vec3(0, Double.NaN, 0)));
    AperiOculosAPI.reportStimulus(guard, guard, SMELL, 1);
    AperiOculosAPI.reportStimulus(guard, scene.fakePlayer(1, 1, 1), SMELL, 1);
    AperiOculosAPI.reportStimulus(thief, guard, SMELL, 1);
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTargets()).isEmpty();
    assertThat(AperiOculosAPI.getObservers(guard)).isEmpty();
  }

  @Test
  void forgettingEndsOneMemoryOrAllAndIsAnnounced() {
    boot();
    meet();
    AperiOculosAPI.reportStimulus(guard, thief, SMELL, 1);
    AperiOculosAPI.reportStimulus(guard, ally, SMELL, 1);
    server.tick();
    List<TargetForgottenEvent> forgotten = server.record(TargetForgottenEvent.class);

    AperiOculosAPI.forget(guard, thief);
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTargets())
        .extracting(KnownTarget::getEntity)
        .containsExactly(ally);
    AperiOculosAPI.forget(guard);
    server.tick();
    assertThat(forgotten).extracting(AwarenessEvent::getTarget).containsExactly(thief, ally);
    assertThat(AperiOculosAPI.getBlackboard(reloaded(guard)).getKnownTargets()).isEmpty();
  }

  @Test
  void exposureFallsWithDistanceAndEndsAtAWall() {
    boot();
    Mob pillager = mob("pillager");
    ServerPlayer near = playerAt(5);
    assertThat(AperiOculosAPI.getExposure(pillager, near)).isEqualTo(1);
    // Halfway from a third of the follow range of 32 to its end.
    assertThat(AperiOculosAPI.getExposure(pillager, playerAt(64.0 / 3)))
        .isCloseTo(0.5, within(1e-6));
    scene.fill(0, 1, 3, 0, 3, 3, "stone");
    assertThat(AperiOculosAPI.getExposure(pillager, near)).isZero();
  }

  @Test
  void theBlackboardHoldsTheLatestSoundsWhoeverMadeThem() {
    boot();
    Mob pillager = mob("pillager");
    Mob cow = scene.mob("cow", 0.5, 1, -3.5);
    var bell = new ResourceLocation("example", "bell");
    scene.step(cow);
    server.tick(3);
    AperiOculosAPI.reportNoise(scene.level(), new Vec3(10.5, 1, 0.5), bell, 40, null);
    server.tick();

    Blackboard known = AperiOculosAPI.getBlackboard(pillager);
    assertThat(known.getKnownTargets()).isEmpty();
    assertThat(known.getLatestSounds())
        .extracting(
            HeardSound::getSoundId,
            HeardSound::getPosition,
            HeardSound::getSourceEntity,
            HeardSound::getRange,
            HeardSound::getLoudness,
            HeardSound::getAgeTicks)
        .containsExactly(
            tuple(bell, new Vec3(10.5, 1, 0.5), null, 40.0, 0.75, 0),
            tuple(new ResourceLocation("step"), cow.position(), cow, 8.0, 0.5, 3));
  }

  @Test
  void anotherThreadReadsNothingAndItsChangesAreQueuedInOrder() {
    boot();
    meet();
    AperiOculosAPI.reportStimulus(ally, thief, SMELL, 0.1);
    List<Observation> observers =
        CompletableFuture.supplyAsync(
                () -> {
                  AperiOculosAPI.reportStimulus(guard, thief, SMELL, 1);
                  AperiOculosAPI.share(guard, ally, thief);
                  AperiOculosAPI.forget(guard);
                  return AperiOculosAPI.getObservers(thief);
                })
            .join();
    assertThat(observers).isEmpty();
    server.tick();
    assertThat(memory(guard)).isNull();
    assertThat(memory(ally).getAlertLevel()).isEqualTo(AlertLevel.SUSPICIOUS);
  }

  @Test
  void reducedModeKnowsNothingButStillSees() {
    System.setProperty("aperioculos.native", "false");
    try {
      boot();
    } finally {
      System.clearProperty("aperioculos.native");
    }
    meet();
    AperiOculosAPI.reportStimulus(guard, thief, SMELL, 1);
    AperiOculosAPI.share(guard, ally, thief);
    AperiOculosAPI.forget(ally);
    scene.step(thief);
    assertThat(hearers()).containsExactly(guard);
    assertThat(AperiOculosAPI.getObservers(thief)).isEmpty();
    assertThat(AperiOculosAPI.getBlackboard(guard).getLatestSounds()).isEmpty();
    assertThat(AperiOculosAPI.getExposure(guard, thief)).isZero();
    assertThat(AperiOculosAPI.getExposure(guard, playerAt(20))).isEqualTo(1);
  }
}
