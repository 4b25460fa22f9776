package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.EntityCatalog;
import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.GameType;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SightTest extends Field {
  @Test
  void case1_aPlayerSealedInStoneIsNeverSpotted() {
    boot();
    Mob zombie = mob("zombie");
    scene.fill(-1, 1, 4, 1, 3, 6, "stone");
    scene.fill(0, 1, 5, 0, 2, 5, "torch");
    playerAt(5);
    server.tick(200);
    assertThat(spotted).isEmpty();

    scene.set(0, 2, 4, "air");
    assertThat(spotters()).containsExactly(zombie);
  }

  @ParameterizedTest
  @CsvSource({"north,0,1", "south,0,-1", "east,1,0", "west,-1,0"})
  void case2_aDoorFlipsCanSeeAtOnce(String facing, int x, int z) {
    boot();
    for (String half : List.of("lower", "upper")) {
      // The eyes are in the door's half, and the line runs through the middle of its cell.
      Mob husk = scene.mob("husk", 0.5 - 3 * x, 9, 0.5 - 3 * z);
      var player = scene.player(0.5 + 3 * x, 9, 0.5 + 3 * z);
      Scene.lookAt(husk, player.getEyePosition());
      for (boolean open : new boolean[] {false, true, false, true}) {
        scene.set(0, 10, 0, "oak_door[facing=%s,half=%s,open=%s]".formatted(facing, half, open));
        assertThat(AperiOculosAPI.canSee(husk, player))
            .as("%s open=%s", half, open)
            .isEqualTo(open);
      }
      husk.discard();
    }
  }

  @Test
  void case3_onlyUnlitMidnightHides() {
    boot();
    Mob creeper = mob("creeper");
    var player = playerAt(6);
    assertThat(scene.level().getMaxLocalRawBrightness(player.blockPosition())).isEqualTo(15);
    assertThat(spotters()).containsExactly(creeper);

    scene.setTime(Scene.MIDNIGHT);
    assertThat(scene.level().getMaxLocalRawBrightness(player.blockPosition())).isEqualTo(4);
    assertThat(spotters()).isEmpty();

    scene.set(1, 1, 6, "torch");
    assertThat(spotters()).containsExactly(creeper);
  }

  @Test
  void defect3_feetInSoulSandAreNotInTheDark() {
    boot();
    scene.set(0, 0, 6, "soul_sand");
    assertThat(AperiOculosAPI.canSee(mob("creeper"), scene.player(0.5, 0.875, 6.5))).isTrue();
  }

  @Test
  void defect4_nightVisionComesByMobTypeIdOrEffect() {
    boot();
    scene.setTime(Scene.MIDNIGHT);
    Mob zombie = scene.mob("zombie", -3, 1, 0);
    Mob spider = scene.mob("spider", 3, 1, 0);
    Mob creeper = mob("creeper");
    playerAt(6);
    assertThat(spotters()).containsExactlyInAnyOrder(zombie, spider);
    assertThat(Stream.of(zombie, spider, creeper).map(AperiOculosAPI::hasNightVision))
        .containsExactly(true, true, false);

    creeper.addEffect(new MobEffectInstance(MobEffects.NIGHT_VISION, 100));
    assertThat(spotters()).contains(creeper);
    assertThat(AperiOculosAPI.hasNightVision(creeper)).isTrue();
    creeper.removeAllEffects();
    assertThat(spotters()).doesNotContain(creeper);
  }

  @Test
  void defect2_aStandingMobBlocksByItsTrueVolume() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(8);
    Mob golem = scene.mob("iron_golem", 0.5, 1, 4.5);
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();

    golem.setPos(4.5, 1, 4.5);
    scene.mob("chicken", 0.5, 2.3, 4.5);
    scene.player(0.5, 1, 3.5);
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();

    golem.setPos(0.5, 1, 6);
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
    golem.setHealth(0);
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
  }

  @Test
  void defect5_playersAndArmorStandsCanObserve() {
    boot();
    var player = playerAt(0);
    var stand = (LivingEntity) scene.spawn("armor_stand", 3.5, 1, -0.5);
    Mob cow = scene.mob("cow", 0.5, 1, 10.5);
    scene.mob("cow", 8.5, 1, 20.5);
    assertThat(AperiOculosAPI.canSee(stand, cow)).isTrue();
    assertThat(AperiOculosAPI.getVisibleTargets(player)).containsExactly(cow);
  }

  @Test
  void defect6_nothingIsSeenFromBehindAndCoincidentEyesAreSeen() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(0);
    for (int yaw = 0; yaw < 3600; yaw++) {
      Scene.face(husk, yaw / 10f);
      Vec3 eyes = husk.getEyePosition().subtract(husk.getViewVector(1).scale(4));
      player.setPos(eyes.x, eyes.y - player.getEyeHeight(), eyes.z);
      assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
    }
    assertThat(AperiOculosAPI.canSee(husk, mob("husk"))).isTrue();
  }

  @Test
  void defect7_otherDimensionsSpectatorsAndTheDeadAreNotSeen() {
    boot();
    Mob zombie = mob("zombie");
    var player = playerAt(5);
    assertThat(AperiOculosAPI.canSee(zombie, server.nether().player(0.5, 1, 3.5))).isFalse();
    assertThat(spotters()).containsExactly(zombie);

    player.setGameMode(GameType.SPECTATOR);
    assertThat(AperiOculosAPI.getVisibleTargets(zombie)).isEmpty();
    assertThat(AperiOculosAPI.canSee(zombie, player)).isFalse();
    assertThat(spotters()).isEmpty();

    player.setGameMode(GameType.CREATIVE);
    assertThat(spotters()).containsExactly(zombie);
    player.setHealth(0);
    assertThat(spotters()).isEmpty();
  }

  @Test
  void defect8_theInvisibleFlagHidesAndGlowingShowsButNotThroughWalls() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(5);
    player.setInvisible(true);
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
    player.setGlowingTag(true);
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
    scene.set(0, 2, 3, "stone");
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
  }

  @Test
  void defect9_everyMobIsScannedAtItsWholeRange() {
    boot();
    Mob slime = scene.mob("slime", 0.5, 1, 40.5);
    Mob ghast = scene.mob("ghast", 0.5, 20, -40.5);
    scene.player(0.5, 1, 50.5);
    assertThat(spotters()).containsExactlyInAnyOrder(slime, ghast);
  }

  @Test
  void defect10_aStepRoundACornerCountsAtOnce() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(5);
    scene.fill(1, 1, 4, 3, 3, 4, "stone");
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
    player.setPos(1.6, 1, 5.5);
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
  }

  @Test
  void case13_eachMobGetsOnlyItsOwnKindsOfEvent() {
    boot("[vision]\nblindEntities = ['husk']\n[hearing]\ndeafEntities = ['#minecraft:skeletons']");
    Mob skeleton = scene.mob("skeleton", -2, 1, 0);
    Mob husk = mob("husk");
    Mob zombie = scene.mob("zombie", 3, 1, 0);
    scene.step(playerAt(5));
    assertThat(hearers()).containsExactlyInAnyOrder(husk, zombie);
    assertThat(spotters()).containsExactlyInAnyOrder(skeleton, zombie);
    assertThat(Stream.of(skeleton, husk, zombie).map(AperiOculosAPI::isDeaf))
        .containsExactly(true, false, false);
    assertThat(Stream.of(skeleton, husk, zombie).map(AperiOculosAPI::isBlind))
        .containsExactly(false, true, false);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void case19_anUnloadedChunkBetweenBlocksSightAndStaysUnloaded(boolean seenBefore) {
    boot();
    Mob zombie = scene.mob("zombie", 0.5, 1, -3.5);
    var player = playerAt(20);
    if (seenBefore) {
      assertThat(spotters()).containsExactly(zombie);
    }
    scene.unloadChunk(0, 0);
    assertThat(AperiOculosAPI.canSee(zombie, player)).isFalse();
    assertThat(spotters()).isEmpty();
    assertThat(scene.forcedChunkLoads()).isZero();

    scene.setChunk(0, 0, FullChunkStatus.FULL);
    assertThat(AperiOculosAPI.canSee(zombie, player)).isTrue();
  }

  @Test
  void entitiesThatAreNotInTheLevelYetCanBeAskedAbout() {
    boot();
    var unborn = (Mob) EntityCatalog.type("husk").create(scene.level());
    unborn.setPos(0.5, 1, 0.5);
    var player = playerAt(5);
    assertThat(AperiOculosAPI.canSee(unborn, player)).isTrue();
    assertThat(AperiOculosAPI.canSee(unborn, unborn)).isFalse();
    assertThat(AperiOculosAPI.getVisibleTargets(unborn)).containsExactly(player);
    assertThat(spotters()).isEmpty();
  }

  @Test
  void anotherThreadGetsTheLastScansAnswer() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(5);
    Supplier<Boolean> elsewhere =
        () -> CompletableFuture.supplyAsync(() -> AperiOculosAPI.canSee(husk, player)).join();
    assertThat(elsewhere.get()).isFalse();
    server.tick(SCAN);
    scene.set(0, 2, 3, "stone");
    assertThat(elsewhere.get()).isTrue();
    server.tick(SCAN);
    assertThat(elsewhere.get()).isFalse();
  }
}
