package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;

/** Case 25, and a short soak. */
class LeakTest extends Watch {
  /** Returns the mobs, each of which has been hit, has heard a step and has gone. */
  private List<WeakReference<Mob>> comeAndGo(int count) {
    List<Mob> mobs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      mobs.add(scene.mob("zombie", i % 25 - 12, 1, -(i / 25) / 2.0));
      Scene.hit(mobs.get(i), thief, 1);
    }
    scene.step(mobs.get(0));
    scan();
    assertThat(count("memories")).isGreaterThanOrEqualTo(count);
    mobs.forEach(Entity::discard);
    scan();
    return mobs.stream().map(WeakReference::new).toList();
  }

  @Test
  void tenThousandMobsComeAndGo() throws Exception {
    boot(PLAIN);
    guard.discard();
    List<WeakReference<Mob>> gone = new ArrayList<>();
    for (int wave = 0; wave < 20; wave++) {
      gone.addAll(comeAndGo(500));
    }
    server.minecraft().getPlayerList().remove(thief);
    // Keeps the level from resting, which would free everything whatever had leaked.
    scene.mob("cow", 0, 1, 0);
    assertThat(count("sections")).isPositive();
    server.tick(1500);

    assertThat(Stream.of("memories", "sections", "mirrorBytes").map(this::count)).containsOnly(0);
    assertThat(count("entities")).isOne();
    assertThat(Footprint.survivors(gone)).isZero();
  }

  @Test
  void aDesertedLevelRestsUntilSomebodyEnters() {
    boot(PLAIN);
    assertStillOnWatch();
    guard.discard();
    server.minecraft().getPlayerList().remove(thief);
    server.tick(220);
    scene.step(thief);
    server.tick();
    assertThat(Native.openCount()).isZero();

    guard = scene.mob("pillager", 0.5, 1, 0.5);
    thief = scene.player(0.5, 1, 5.5);
    scan();
    assertThat(heard).isEmpty();
    assertStillOnWatch();
  }

  @Test
  void aWorldThatIsReopenedFiveTimesLeavesNoLevelBehind() throws Exception {
    List<WeakReference<ServerLevel>> levels = new ArrayList<>();
    boot(GRADED);
    for (int i = 0; i < 5; i++) {
      assertStillOnWatch();
      // Still waiting when the server stops.
      scene.step(thief);
      server.minecraft().getAllLevels().forEach(level -> levels.add(new WeakReference<>(level)));
      server = server.restart();
      assertThat(Native.openCount()).isZero();
      scene = server.overworld();
      guard = (Mob) scene.level().getEntity(guard.getUUID());
      thief = scene.player(0.5, 1, 5.5);
      spotted = server.record(TargetSpottedEvent.class);
      heard = server.record(VibrationPerceivedEvent.class);
    }
    assertThat(levels).hasSize(10);
    assertThat(Footprint.survivors(levels)).isZero();
  }

  @Test
  void aShortSoakPassesAndAuditsEveryKindOfAnswer() throws Exception {
    assertThat(new Soak(10_000, 7).run(false))
        .containsKeys(
            "audited TargetSpottedEvent",
            "audited VibrationPerceivedEvent",
            "audited clear lines",
            "audited blocked lines",
            "slow ticks",
            "changes during a level's perception");
  }
}
