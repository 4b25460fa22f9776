package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.Blackboard;
import io.github.Sorcery_Dynasties.aperioculos.api.HeardSound;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import java.util.List;
import java.util.UUID;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

/** As a mod's own unit test builds one: no server runs. */
class BlackboardTest {
  private static KnownTarget.Builder target(double x) {
    return KnownTarget.builder(UUID.randomUUID(), new Vec3(x, 0, 0));
  }

  @Test
  void targetsAndSoundsAreOrderedAsAMobHasThem() {
    KnownTarget faint = target(1).awareness(0.4, AlertLevel.SUSPICIOUS).sense(Sense.TOUCH).build();
    KnownTarget stale = target(2).awareness(1, AlertLevel.ALERTED).ageTicks(50).build();
    KnownTarget fresh = target(3).awareness(1, AlertLevel.ALERTED).inSight(true).build();
    KnownTarget attacker =
        target(4).awareness(1, AlertLevel.ALERTED).ageTicks(90).attackerTicksLeft(5).build();
    var id = new ResourceLocation("example", "bell");
    var old = new HeardSound(id, Vec3.ZERO, null, 16, 1, 9);
    var quiet = new HeardSound(id, Vec3.ZERO, null, 16, 0.1, 2);
    var loud = new HeardSound(id, Vec3.ZERO, null, 16, 0.9, 2);

    Blackboard known =
        Blackboard.of(List.of(faint, stale, fresh, attacker), List.of(old, quiet, loud));
    assertThat(known.getKnownTargets()).containsExactly(attacker, fresh, stale, faint);
    assertThat(known.get("latest_sounds")).isEqualTo(List.of(loud, quiet, old));
    assertThat(known.getLastKnownTargetPosition()).isEqualTo(new Vec3(4, 0, 0));
    assertThat(Blackboard.of(faint).getAlertLevel()).isEqualTo(AlertLevel.SUSPICIOUS);
    assertThat(faint.getSenseId()).hasToString("aperioculos:touch");
  }
}
