package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.ScriptedPlayer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.monster.Pillager;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.SlabBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.SlabType;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.gametest.GameTestHolder;

/** When she is low without a gap to pass, and what other mobs make of it. */
@GameTestHolder(GameTestMod.ID)
public final class StanceTests {
  private static final BlockState HIGH_SLAB =
      Blocks.STONE_SLAB.defaultBlockState().setValue(SlabBlock.TYPE, SlabType.TOP);

  private StanceTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        Meadow.scene("crouches_after_a_heavy_hit", StanceTests::crouchesAfterAHeavyHit),
        Meadow.scene("stands_only_where_there_is_room", StanceTests::standsOnlyWhereThereIsRoom),
        Meadow.scene("is_seen_as_a_player_is", StanceTests::isSeenAsAPlayerIs),
        Meadow.scene("creeps_in_silence", StanceTests::creepsInSilence));
  }

  private static void crouchesAfterAHeavyHit(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().generic(), 4))
        .throughout(
            25, "a light hit to leave her standing", () -> meadow.anna.hasPose(Pose.STANDING))
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().generic(), 5))
        .pause(1)
        .throughout(55, "her to crouch", () -> meadow.anna.isCrouching())
        .within(10, "her to stand", () -> meadow.anna.hasPose(Pose.STANDING));
  }

  /** A pose is not saved, so this is also how she loads. */
  private static void standsOnlyWhereThereIsRoom(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(-1, 1, -1, 1, 1, 1, Blocks.STONE))
        .then(() -> meadow.summon(0, 0))
        .pause(1)
        .throughout(
            60,
            "her to lie unhurt",
            () -> meadow.anna.hasPose(Pose.SWIMMING) && meadow.anna.getHealth() == 20)
        .then(() -> meadow.plot.set(0, 1, 0, HIGH_SLAB))
        .pause(1)
        .throughout(20, "her to crouch", () -> meadow.anna.isCrouching())
        .then(() -> meadow.plot.fill(0, 1, 0, 0, 1, 0, Blocks.AIR))
        .within(1, "her to stand", () -> meadow.anna.hasPose(Pose.STANDING));
  }

  /**
   * Each in turn is under the same ceiling, before a pillager who has no AI so that he holds his
   * gaze.
   */
  private static void isSeenAsAPlayerIs(Meadow meadow, Script script) {
    List<BlockState> ceilings =
        List.of(Blocks.AIR.defaultBlockState(), HIGH_SLAB, Blocks.GLASS.defaultBlockState());
    List<List<Double>> sights = new ArrayList<>();
    script.then(() -> meadow.spawn(EntityType.PILLAGER, 0, -10).setNoAi(true));
    for (BlockState ceiling : ceilings) {
      script
          .then(() -> meadow.plot.set(0, 1, 0, ceiling))
          .within(Script.PATIENTLY, "light", meadow.plot::isReady)
          .then(() -> meadow.summon(0, 0))
          .pause(30)
          .then(() -> sights.add(sightOf(meadow, meadow.anna)))
          .then(() -> Annas.dismiss(meadow.server));
    }
    script.then(() -> meadow.join(0, 0));
    for (BlockState ceiling : ceilings) {
      script
          .then(() -> meadow.plot.set(0, 1, 0, ceiling))
          .then(
              () ->
                  meadow
                      .player()
                      .go(
                          ceiling == HIGH_SLAB
                              ? ScriptedPlayer.Gait.CREEP
                              : ScriptedPlayer.Gait.WALK))
          .pause(30)
          .then(() -> sights.add(sightOf(meadow, meadow.him())));
    }
    script.then(
        () -> {
          script.check(
              sights.subList(0, 3).equals(sights.subList(3, 6)), "the same for both: " + sights);
          script.check(
              sights.get(0).get(0) > sights.get(1).get(0)
                  && sights.get(0).get(0) > sights.get(2).get(0)
                  && sights.get(2).get(0) > 0,
              "less exposure when low: " + sights);
        });
  }

  private static List<Double> sightOf(Meadow meadow, LivingEntity target) {
    Mob pillager = meadow.plot.entities(Pillager.class).get(0);
    return List.of(
        Math.rint(AperiOculosAPI.getExposure(pillager, target) * 100),
        target.getVisibilityPercent(pillager),
        (double) target.getEyeHeight(),
        (double) target.getBbHeight());
  }

  private static void creepsInSilence(Meadow meadow, Script script) {
    List<Pose> steps = new ArrayList<>();
    Consumer<VanillaGameEvent> ear =
        event -> {
          if (event.getVanillaEvent() == GameEvent.STEP && event.getCause() == meadow.anna) {
            steps.add(meadow.anna.getPose());
          }
        };
    script
        .then(
            () ->
                MinecraftForge.EVENT_BUS.addListener(
                    EventPriority.NORMAL, false, VanillaGameEvent.class, ear))
        .then(() -> meadow.enclose(-1, -1, 1, 18, Blocks.STONE))
        .then(() -> IntStream.range(0, 7).forEach(z -> meadow.plot.set(0, 1, z, HIGH_SLAB)))
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.join(0, 15))
        .within(300, "her beside the player", () -> meadow.isNear(meadow.at(0, 15), 3.5))
        .then(() -> MinecraftForge.EVENT_BUS.unregister(ear))
        .then(
            () ->
                script.check(
                    Set.copyOf(steps).equals(Set.of(Pose.STANDING)),
                    "steps only when upright: " + steps));
  }
}
