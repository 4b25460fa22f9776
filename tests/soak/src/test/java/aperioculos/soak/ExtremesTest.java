package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.StateFacts;
import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.capability.IHearingCapability;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.mirror.GameRay;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.minecraftforge.event.entity.living.LivingEvent.LivingVisibilityEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Numbers and crowds far outside real use cost a bounded amount of work, counted by the engine. */
class ExtremesTest extends Watch {
  private static final String ALL_OPT_INS =
      GRADED + "awareness.touch = true\nsound.propagation = true\n";
  private static final double[] WILD = {
    Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e300, -4e9, 2.9e7
  };
  private static final int PILE_HEARS = 5000 * Wire.Codes.MIN_HEARD_PER_MOB;
  private static final int DEFAULT_MAX_CELLS = 65_536;
  private static final int CHECKS_PER_PILED_MOB = 16 + Wire.Codes.MAX_MEMORIES_PER_MOB;

  /** The host's registry of blocks outlives a test. */
  private static int oddBlocks;

  private static List<Vec3> wildPlaces() {
    return DoubleStream.of(WILD)
        .boxed()
        .flatMap(
            wild -> Stream.of(new Vec3(wild, 1, 2), new Vec3(2, wild, 2), new Vec3(2, 1, wild)))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, ALL_OPT_INS})
  void entitiesAndSoundsAtWildPlacesReachNobody(String config) {
    boot(config);
    ServerPlayer lost = scene.player("Lost", 9, 1, 9);
    for (Vec3 place : wildPlaces()) {
      Mob mob = scene.mob("zombie", 9, 1, 9);
      server.tick();
      mob.setPos(place);
      lost.setPos(place);
      bang(place, 16);
      scene.emit(GameEvent.EXPLODE, place.x, place.y, place.z, lost);
      assertThat(AperiOculosAPI.canSee(guard, lost)).isFalse();
      assertThat(AperiOculosAPI.canSee(mob, thief)).isFalse();
      assertThat(AperiOculosAPI.getVisibleTargets(mob)).doesNotContain(guard, thief);
      assertThat(LevelPerception.of(scene.level()).line(2, 1.5, 2, place.x, place.y, place.z))
          .isNotEqualTo(Wire.Codes.LINE_CLEAR);
      Scene.hit(guard, lost, 0.1f);
      scan();
      assertThat(heard).noneMatch(event -> event.getListener() == guard);
      assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTargets())
          .as("hit from %s", place)
          .allMatch(known -> Double.isFinite(known.getLastKnownPosition().y))
          .allMatch(known -> Double.isFinite(known.getLastKnownPosition().x))
          .allMatch(known -> Double.isFinite(known.getLastKnownPosition().z));
      mob.discard();
    }
    assertThat(count("sections")).isLessThan(50);
    assertUndisturbed();
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, ALL_OPT_INS})
  void wildMultipliersRangesAndBodiesStopAtTheLimits(String config) {
    boot(config);
    Mob odd = scene.mob("zombie", -8, 1, 0);
    IHearingCapability hearing =
        odd.getCapability(HearingCapabilityProvider.HEARING_CAPABILITY).orElse(null);
    var visibility = new double[1];
    server.listen(LivingVisibilityEvent.class, event -> event.modifyVisibility(visibility[0]));
    for (double wild : WILD) {
      visibility[0] = wild;
      hearing.setHearingMultiplier(wild);
      odd.getAttribute(ModAttributes.HEARING_MULTIPLIER.get()).setBaseValue(wild);
      odd.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(wild);
      odd.setYHeadRot((float) wild);
      odd.setBoundingBox(new AABB(-wild, -wild, -wild, wild, wild, wild));
      int cells = count("soundCells");
      bang(thief.position(), wild);
      bang(thief.position(), 16);
      scan();
      assertThat(heard).isNotEmpty().allMatch(event -> event.getEffectiveRange() <= 2048);
      assertThat(AperiOculosAPI.getBlackboard(odd).getAwareness()).isBetween(0.0, 1.0);
      assertThat(count("soundCells") - cells).isLessThanOrEqualTo(DEFAULT_MAX_CELLS);
    }
    visibility[0] = 1;
    assertUndisturbed();
  }

  @Test
  void theLongestFollowRangeCostsOneRayAPairAndLoadsNothing() {
    boot(PLAIN);
    guard.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(2048);
    ServerPlayer far = scene.player("Far", 20.5, 1, 2040);
    scan();
    assertThat(spotted).extracting(TargetSpottedEvent::getTarget).containsExactly(thief);
    assertThat(count("sections")).as("up to the first unloaded chunk").isLessThan(10);

    IntStream.range(0, 2 * 128)
        .forEach(i -> scene.setChunk(i % 2, i / 2, FullChunkStatus.ENTITY_TICKING));
    far.setPos(30.5, 1, 2040);
    thief.setPos(-3, 1, 5.5);
    scan();
    int rays = count("rays");
    scan();
    assertThat(spotted).hasSize(2);
    assertThat(count("rays") - rays).isEqualTo(2);
    assertThat(count("sections")).as("only along the rays").isLessThan(140);
    assertThat(scene.forcedChunkLoads()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, ALL_OPT_INS})
  void fiveThousandMobsInOneBlockAndTenThousandSoundsInOneTick(String config) {
    boot(config);
    IntStream.range(0, 5000).forEach(i -> scene.mob("zombie", 4.5, 1, 0.5));
    scan();
    int rays = count("rays");
    scan();
    assertThat(spotted).hasSize(5001);
    assertThat(count("rays") - rays).as("three body points at most").isBetween(1, 3 * 5001);
    assertThat(count("memories")).isEqualTo(5001);

    heard.clear();
    IntStream.range(0, 10_000).forEach(i -> bang(new Vec3(i % 10, 1, i / 1000.0), 16));
    server.tick();
    assertThat(heard).hasSize(PILE_HEARS + Wire.Codes.MAX_HEARD_PER_BLOCK);
    assertThat(count("listenersOverloaded")).isEqualTo(5001);
    assertThat(count("soundCells")).isLessThanOrEqualTo(DEFAULT_MAX_CELLS);
    assertUndisturbed();
  }

  @Test
  void aFloodOfSoundsCrowdsOutOnlyMoreOfTheSame() {
    boot(PLAIN);
    Vec3 far = new Vec3(500, 1, 0);
    Runnable flood =
        () -> {
          IntStream.range(0, 100_000).forEach(i -> bang(far, 16));
          IntStream.range(0, 20_000).forEach(i -> scene.emit(GameEvent.EAT, 0, 1, 0, null));
          bang(Vec3.ZERO, 16);
        };
    flood.run();
    CompletableFuture.runAsync(flood).join();
    server.tick();
    assertThat(heard).hasSize(2);
    assertThat(LevelPerception.of(scene.level()).sounds().dropped())
        .isEqualTo(240_000 - 16_384 - 2 * 1024);
    assertUndisturbed();
  }

  @Test
  void aModThatInventsAnIdForEveryNoiseDoesNotFailTheEngine() {
    boot(PLAIN);
    Scene.hit(guard, thief, 1);
    for (int i = 0; i < 4 * Wire.Codes.MAX_DEFINITIONS; i++) {
      var id = new ResourceLocation("soak", "shot_" + i);
      AperiOculosAPI.reportNoise(scene.level(), Vec3.ZERO, id, 16, null);
      if (i % 1000 == 0) {
        server.tick();
      }
    }
    server.tick();
    assertThat(heard).hasSize(4 * Wire.Codes.MAX_DEFINITIONS);
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTarget(thief).isAttacker()).isTrue();
    assertUndisturbed();
  }

  @Test
  void aModThatInventsAProfileForEveryMobDoesNotFailTheEngine() {
    boot(PLAIN);
    Scene.hit(guard, thief, 1);
    scan();
    List<SightGainedEvent> gained = server.record(SightGainedEvent.class);
    List<Mob> mobs = Stream.generate(() -> scene.mob("cow", 9, 1, 9)).limit(100).toList();
    for (int i = 0; i < Wire.Codes.MAX_DEFINITIONS + 1000; i++) {
      AperiOculosAPI.setProfile(mobs.get(i % 100), PerceptionProfile.named("cow " + i).build());
      if (i % 100 == 0) {
        server.tick();
      }
    }
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTarget(thief).isAttacker()).isTrue();
    assertThat(gained).noneMatch(event -> event.getObserver() == guard);
    assertUndisturbed();
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, ALL_OPT_INS})
  void aModsBlockMayHaveAnyShape(String config) {
    boot(config);
    List<List<AABB>> shapes = new ArrayList<>();
    for (double wild : WILD) {
      shapes.add(List.of(new AABB(-wild, -wild, -wild, wild, wild, wild)));
      shapes.add(List.of(new AABB(0, 0, 0, 1, wild, 1)));
    }
    shapes.add(Collections.nCopies(10_000, new AABB(0, 0, 0.5, 1, 1, 1)));
    for (List<AABB> boxes : shapes) {
      var facts = new StateFacts("soak:odd_" + ++oddBlocks, new VoxelShape(boxes), 0, 0);
      scene.level().setBlockAndUpdate(new BlockPos(0, 2, 3), BlockCatalog.define(facts));
      bang(thief.position(), 16);
      scan();
      Vec3 from = guard.getEyePosition();
      Vec3 to = thief.getEyePosition();
      assertThat(LevelPerception.of(scene.level()).line(from.x, from.y, from.z, to.x, to.y, to.z))
          .as("%s", boxes.get(0))
          .isNotEqualTo(
              GameRay.stop(scene.level(), from, to, guard) == null
                  ? Wire.Codes.LINE_BLOCKED
                  : Wire.Codes.LINE_CLEAR);
      assertThat(errors()).as("%s", boxes.get(0)).isEmpty();
    }
    scene.set(0, 2, 3, "air");
    assertUndisturbed();
  }

  @Test
  void fiveThousandMobsThatWatchEachOtherFromAfarEachCheckAFew() {
    boot(ALL_OPT_INS + "[[profile]]\nentities = ['zombie']\nwatches = ['*']");
    for (int i = 0; i < 5000; i++) {
      Mob mob = scene.mob("zombie", 4 + i % 71 / 71.0, 1, i / 5000.0);
      mob.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(2048);
    }
    scan();
    int rays = count("rays");
    scan();
    assertThat(count("rays") - rays).isBetween(1, 3 * 5001 * (1 + CHECKS_PER_PILED_MOB));
    assertThat(errors()).isEmpty();
  }

  @Test
  void inReducedModeACrowdElsewhereLetsNobodySeeThroughABody() {
    System.setProperty("aperioculos.native", "false");
    try {
      boot(PLAIN);
    } finally {
      System.clearProperty("aperioculos.native");
    }
    scene.mob("iron_golem", -4.5, 1, 3);
    IntStream.range(0, 5000).forEach(i -> scene.mob("zombie", 4.5, 1, 0.5));
    Mob last = scene.mob("zombie", -7.5, 1, 1.5);
    IntStream.range(0, 10_000).forEach(i -> bang(new Vec3(i % 10, 1, i / 1000.0), 16));
    scan();
    assertThat(heard).hasSize(PILE_HEARS + 3 * Wire.Codes.MAX_HEARD_PER_BLOCK);
    assertThat(spotted).hasSizeGreaterThan(5000).noneMatch(event -> event.getObserver() == last);
    assertThat(AperiOculosAPI.canSee(last, thief)).isFalse();
  }
}
