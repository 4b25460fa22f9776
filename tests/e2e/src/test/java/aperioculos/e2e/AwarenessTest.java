package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.Blackboard;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import java.util.List;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AwarenessTest extends Field {
  private static List<String> story(List<AwarenessEvent> events) {
    return events.stream()
        .map(
            event ->
                event instanceof AlertLevelChangedEvent alert
                    ? alert.getPreviousLevel() + ">" + alert.getLevel()
                    : event.getClass().getSimpleName())
        .toList();
  }

  private Mob onlyMob() {
    return scene.level().getEntitiesOfClass(Mob.class, new AABB(-64, -64, -64, 64, 64, 64)).get(0);
  }

  @Test
  void eachChangeIsPostedOnceAndMemoryNeverFollowsTheTarget() {
    boot();
    Mob zombie = mob("zombie");
    var player = playerAt(5);
    var changes = server.record(AwarenessEvent.class);
    server.tick(100);
    Vec3 seenAt = player.position();
    player.setPos(0.5, 1, -5.5);
    server.tick(1219);

    Blackboard board = AperiOculosAPI.getBlackboard(zombie);
    assertThat(board.get("last_known_target_position")).isEqualTo(seenAt);
    assertThat(board.get("alert_level")).isEqualTo(AlertLevel.UNAWARE);
    assertThat(board.get("awareness")).isEqualTo(0.0);
    assertThat(board.getKnownTarget(player).getAgeTicks()).isEqualTo(1219);
    assertThat(board.getKnownTarget(player).getSense()).isEqualTo(Sense.SIGHT);

    server.tick(SCAN);
    assertThat(story(changes))
        .containsExactly(
            "SightGainedEvent",
            "UNAWARE>SUSPICIOUS",
            "SUSPICIOUS>ALERTED",
            "SightLostEvent",
            "ALERTED>SUSPICIOUS",
            "SUSPICIOUS>UNAWARE",
            "TargetForgottenEvent");
    assertThat(changes)
        .allSatisfy(
            event -> {
              assertThat(event.getObserver()).isSameAs(zombie);
              assertThat(event.getTarget()).isSameAs(player);
              assertThat(event.getLastKnownPosition()).isEqualTo(seenAt);
            });
    assertThat(AperiOculosAPI.getBlackboard(zombie).getKnownTargets()).isEmpty();
  }

  @Test
  void case10_aHitFromBehindAlertsAndThePositionStaysPut() {
    boot();
    scene.setTime(Scene.MIDNIGHT);
    Mob creeper = mob("creeper");
    var player = playerAt(-2);
    var attacks = server.record(AttackedEvent.class);
    Scene.hit(creeper, player, 1);
    Scene.face(creeper, 180);
    player.setPos(9.5, 1, -9.5);
    assertThat(AperiOculosAPI.getBlackboard(creeper).getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
    server.tick(2000);

    assertThat(attacks).singleElement().matches(AttackedEvent::isFromBlindSide);
    KnownTarget known = AperiOculosAPI.getBlackboard(creeper).getKnownTarget(player);
    assertThat(known.getLastKnownPosition()).isEqualTo(new Vec3(0.5, 1, -1.5));
    assertThat(known.getSense()).isEqualTo(Sense.DAMAGE);
    assertThat(known.isAttacker()).isTrue();

    player.changeDimension(server.nether().level());
    player.kill();
    server.tick(SCAN);
    assertThat(AperiOculosAPI.getBlackboard(creeper).getKnownTargets()).isEmpty();
  }

  @Test
  void soundAloneOnlyMakesSuspiciousAndTouchAlerts() {
    boot("[awareness]\ntouch = true");
    Mob zombie = mob("zombie");
    var player = playerAt(-4);
    for (int i = 0; i < 40; i++) {
      scene.step(player);
      server.tick();
    }
    assertThat(AperiOculosAPI.getBlackboard(zombie).getAlertLevel())
        .isEqualTo(AlertLevel.SUSPICIOUS);
    assertThat(AperiOculosAPI.getBlackboard(zombie).getKnownTarget(player).getSense())
        .isEqualTo(Sense.HEARING);

    player.setPos(0.5, 1, 0.2);
    server.tick();
    assertThat(AperiOculosAPI.getBlackboard(zombie).getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
    assertThat(AperiOculosAPI.getBlackboard(zombie).getKnownTarget(player).getSense())
        .isEqualTo(Sense.TOUCH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidden", "unloaded", "restarted"})
  void memoryOutlivesTheMobsAbsence(String absence) {
    boot();
    Mob zombie = mob("zombie");
    var player = playerAt(-2);
    Scene.hit(zombie, player, 1);
    player.setPos(0.5, 1, -20);
    server.tick(20);
    KnownTarget before = AperiOculosAPI.getBlackboard(zombie).getKnownTarget(player);

    if (absence.equals("restarted")) {
      attach(server.restart());
    } else {
      if (absence.equals("hidden")) {
        scene.setChunk(0, 0, FullChunkStatus.INACCESSIBLE);
      } else {
        scene.unloadChunk(0, 0);
      }
      server.tick(50);
      scene.setChunk(0, 0, FullChunkStatus.ENTITY_TICKING);
    }

    assertThat(AperiOculosAPI.getBlackboard(onlyMob()).getKnownTargets())
        .singleElement()
        .usingRecursiveComparison()
        .ignoringFields("entity")
        .isEqualTo(before);
  }

  @Test
  void inAnotherDimensionAMobKnowsItsAttackerButNotWhereHeWas() {
    boot();
    Mob zombie = mob("zombie");
    var player = playerAt(2);
    Scene.hit(zombie, player, 1);
    server.tick(SCAN);
    var arrived = (Mob) zombie.changeDimension(server.nether().level());
    arrived.setPos(20.5, 1, 20.5);

    KnownTarget known = AperiOculosAPI.getBlackboard(arrived).getKnownTarget(player);
    assertThat(known).isNotNull();
    assertThat(known.isAttacker()).isTrue();
    assertThat(known.getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
    assertThat(known.isInSight()).isFalse();
    assertThat(known.getEntity()).isNull();
    assertThat(known.getLastKnownPosition()).isEqualTo(arrived.position());
  }

  @Test
  void aModOverridesTheProfileOfOneEntity() {
    boot();
    Mob guard = mob("husk");
    scene.mob("husk", 8.5, 1, 0.5);
    Mob cow = scene.mob("cow", 0.5, 1, -9.5);
    assertThat(spotters()).isEmpty();

    AperiOculosAPI.setProfile(
        guard,
        PerceptionProfile.named("a \"guard\"\n")
            .cone(2, 12, 180)
            .watches("@creature")
            .hearing(false)
            .build());
    assertThat(spotters()).containsExactly(guard);
    assertThat(spotted.get(0).getTarget()).isSameAs(cow);
    assertThat(AperiOculosAPI.isDeaf(guard)).isTrue();

    AperiOculosAPI.setProfile(guard, null);
    assertThat(spotters()).isEmpty();
    assertThat(AperiOculosAPI.isDeaf(guard)).isFalse();
  }

  @Test
  void aBadProfileIsRefusedAndChangesNothing() {
    boot();
    Mob husk = mob("husk");
    playerAt(5);
    assertThatThrownBy(
            () ->
                AperiOculosAPI.setProfile(
                    husk, PerceptionProfile.named("bad").sight(false).gainRate(-1).build()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("gainRate");
    assertThat(spotters()).containsExactly(husk);
  }

  @Test
  void case11_aBypassedMobGetsNothing() {
    boot("[[profile]]\nentities = ['wither']\nbypass = true");
    Mob wither = mob("wither");
    var player = playerAt(-5);
    var changes = server.record(AwarenessEvent.class);
    scene.step(player);
    Scene.hit(wither, player, 1);
    server.tick(2 * SCAN);
    assertThat(spotted).isEmpty();
    assertThat(heard).isEmpty();
    assertThat(changes).isEmpty();
    assertThat(AperiOculosAPI.canSee(wither, player)).isTrue();
  }
}
