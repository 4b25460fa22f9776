package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.TickEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Case 31: however a mob has changed, a scan equals a fresh read. */
class LiveEntitiesTest extends Field {
  @Test
  void aJockeyIsNotBlindedByItsMountAndMovesWithIt() {
    boot();
    Mob ghast = scene.mob("ghast", 0.5, 1, 0.5);
    Mob skeleton = mob("skeleton");
    skeleton.startRiding(ghast);
    playerAt(4);
    assertThat(spotters()).contains(skeleton);

    ghast.behaviour = () -> ghast.setPos(0.5, 1, -40);
    assertThat(spotters()).doesNotContain(skeleton);
  }

  @Test
  void aMountBlocksAgainOnceItsRiderHasLeft() {
    boot();
    Mob skeleton = mob("skeleton");
    Mob golem = scene.mob("iron_golem", 0.5, 1, 3.5);
    var player = playerAt(6);
    skeleton.startRiding(golem);
    assertThat(AperiOculosAPI.canSee(skeleton, player)).isTrue();
    skeleton.stopRiding();
    assertThat(AperiOculosAPI.canSee(skeleton, player)).isFalse();
  }

  @Test
  void aPushAfterTheMobsOwnTickCountsInThatScan() {
    boot();
    Mob husk = mob("husk");
    playerAt(5);
    scene.fill(1, 1, 1, 2, 3, 1, "stone");
    server.listen(
        TickEvent.LevelTickEvent.class,
        event -> {
          if (event.phase == TickEvent.Phase.END
              && server.minecraft().getTickCount() == 2 * SCAN
              && husk.getX() < 1) {
            husk.move(MoverType.PISTON, new Vec3(1, 0, 0));
          }
        });
    assertThat(spotters()).containsExactly(husk);
    assertThat(spotters()).isEmpty();
  }

  @Test
  void aTeleportedMobSeesAndHearsFromItsNewPlace() {
    boot();
    Mob creeper = scene.mob("creeper", -50, 1, -50);
    var player = playerAt(5);
    assertThat(spotters()).isEmpty();
    creeper.teleportTo(0.5, 1, 0.5);
    scene.step(player);
    assertThat(hearers()).containsExactly(creeper);
    assertThat(spotters()).containsExactly(creeper);
  }

  @Test
  void aMobWhoseFeetLeaveItsBoxHearsFromItsFeet() {
    boot();
    Mob creeper = scene.mob("creeper", -50, 1, -50);
    var player = playerAt(5);
    for (double place : new double[] {0.5, -50, 0.5}) {
      creeper.behaviour = () -> creeper.setPosRaw(place, 1, place);
      scene.step(player);
      assertThat(hearers().contains(creeper)).isEqualTo(place > 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
  void aWalkingMobHearsWhatIsBarelyInRangeAheadAtEveryStep(int east, int south) {
    boot();
    Mob creeper = scene.mob("creeper", -20 * east, 1, -20 * south);
    var player = playerAt(5);
    creeper.behaviour = () -> creeper.setPos(creeper.position().add(east / 4.0, 0, south / 4.0));
    for (int step = 0; step < 160; step++) {
      player.setPos(creeper.position().add(8.25 * east, 0, 8.25 * south));
      scene.step(player);
      assertThat(hearers()).as("at %s", creeper.position()).containsExactly(creeper);
    }
  }

  /** The golem's feet stay in one column, and the line stays in the next. */
  @ParameterizedTest
  @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
  void aBoxThatEdgesIntoTheNextColumnBlocksThere(int east, int south) {
    boot();
    Vec3 onwards = new Vec3(east, 0, south);
    Vec3 across = new Vec3(Math.abs(south), 0, Math.abs(east));
    Vec3 crossing = across.scale(8).add(onwards.scale(0.1)).add(0, 1, 0);
    Mob husk = mob("husk");
    husk.setPos(crossing.add(across.scale(-3)));
    var player = playerAt(5);
    player.setPos(crossing.add(across.scale(3)));
    Scene.lookAt(husk, player.getEyePosition());
    Mob golem = mob("iron_golem");
    golem.setPos(crossing.add(onwards.scale(-2)));
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
    golem.setPos(crossing.add(onwards.scale(-0.4)));
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
  }

  @Test
  void aTurnThatOnlyAQuerySawIsUndoneByTheNextScan() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(5);
    assertThat(spotters()).containsExactly(husk);
    husk.yHeadRot = 180;
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
    husk.yHeadRot = 0;
    assertThat(spotters()).containsExactly(husk);
  }

  @Test
  void followRangeCountsAsSoonAsItChanges() {
    boot();
    Mob creeper = mob("creeper");
    playerAt(20);
    assertThat(spotters()).isEmpty();
    creeper.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(20);
    assertThat(spotters()).containsExactly(creeper);
    creeper.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(19.9);
    assertThat(spotters()).isEmpty();
  }

  @Test
  void aMobInAChunkThatDoesNotTickStillPerceives() {
    boot();
    Mob husk = mob("husk");
    var player = scene.player(0.5, 1, -5.5);
    husk.behaviour = () -> husk.yHeadRot = 180;
    server.tick();
    scene.setChunk(0, 0, FullChunkStatus.FULL);
    assertThat(spotters()).containsExactly(husk);
    assertThat(husk.tickCount).isEqualTo(1);

    husk.setYHeadRot(0);
    assertThat(spotters()).isEmpty();
    scene.step(player);
    assertThat(hearers()).containsExactly(husk);
  }

  @Test
  void aHiddenChunksMobComesBackWithoutAJoinEvent() {
    boot();
    Mob husk = scene.mob("husk", 0.5, 1, -3.5);
    playerAt(3);
    assertThat(spotters()).containsExactly(husk);
    scene.setChunk(0, -1, FullChunkStatus.INACCESSIBLE);
    assertThat(spotters()).isEmpty();
    scene.setChunk(0, -1, FullChunkStatus.ENTITY_TICKING);
    assertThat(spotters()).containsExactly(husk);
  }
}
