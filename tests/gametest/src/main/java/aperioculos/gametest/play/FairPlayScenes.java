package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** A player who tries to make mobs and the meter look foolish. {@link Conduct} is the judge. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class FairPlayScenes {
  private static final int TRIALS = 5;

  private FairPlayScenes() {}

  private static Scene scene(String name) {
    return new Scene(name).trials(TRIALS).withoutControl();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_pillar", timeoutTicks = Scene.TIMEOUT)
  public static void runningRoundAPillarDoesNotShakeAMobOff(GameTestHelper test) {
    scene("pillar")
        .on(plot -> plot.fill(-1, 0, -1, 0, 3, 0, Blocks.STONE_BRICKS))
        .play(
            trial -> {
              Vec3 start = trial.plot.at(-2, -2);
              trial
                  .startLit(Gait.WALK, start)
                  .enter(start.add(0, 0, -8), start)
                  .until(trial::isTargeted, 300)
                  .given(trial::isTargeted)
                  .watch("loses interest", Trial.lasting(10, () -> isIdleAndAlive(trial.mob())));
              for (int lap = 0; lap < 4; lap++) {
                trial.go(
                    Gait.WALK, start.add(4, 0, 0), start.add(4, 0, 4), start.add(0, 0, 4), start);
              }
            })
        .atMost(0, "loses interest")
        .run(test);
  }

  private static boolean isIdleAndAlive(Mob mob) {
    return mob.isAlive() && Observe.isIdle(mob);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_dark", timeoutTicks = Scene.TIMEOUT)
  public static void aMobThatIsFoughtInTheDarkFightsBack(GameTestHelper test) {
    scene("dark fight")
        .on(
            plot -> {
              plot.fill(-9, 0, -9, 9, 3, 9, Blocks.STONE);
              plot.fill(-8, 0, -8, 8, 2, 8, Blocks.AIR);
            })
        .play(
            trial ->
                trial
                    .startInTheDark(Gait.CREEP, trial.plot.at(0, -2.5))
                    .enter(trial.plot.at(0, 0), trial.plot.at(0, 9))
                    .pause(3)
                    .then(() -> trial.player.attack(trial.mob()))
                    .watch("strikes back", () -> Observe.hasAttacked(trial.mob(), trial.him()))
                    .until("strikes back", 300))
        .atLeast(10, "strikes back")
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_glass", timeoutTicks = Scene.TIMEOUT)
  public static void aMobThatSawHimThroughGlassComesRound(GameTestHelper test) {
    scene("glass")
        .on(plot -> plot.fill(-3, 0, 0, 3, 3, 0, Blocks.GLASS))
        .play(
            trial ->
                trial
                    .startLit(Gait.WALK, trial.plot.at(0.5, 3))
                    .enter(trial.plot.at(0.5, -4), trial.plot.at(0.5, 3))
                    .watch("attacks", () -> Observe.hasAttacked(trial.mob(), trial.him()))
                    .until("attacks", 600))
        .atLeast(8, "attacks")
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_decoy", timeoutTicks = Scene.TIMEOUT)
  public static void aSecondPlayerDrawsTheSearchOffTheFirst(GameTestHelper test) {
    scene("decoy")
        .on(Ruin::build)
        .play(FairPlayScenes::playDecoy)
        .atLeast(8, "goes for the decoy")
        .atLeast(8, "the meters differ")
        .run(test);
  }

  private static void playDecoy(Trial trial) {
    Vec3 open = trial.plot.at(6, -3);
    SearchScenes.breakSight(trial)
        .then(() -> trial.player.go(Gait.CREEP, Ruin.wayToHiding(trial.plot)))
        .pause(40)
        .given(() -> !trial.isTargeted() && trial.mob().isAlive())
        .then(
            () -> {
              ScriptedPlayer decoy = trial.join(open.add(8, 0, 0));
              decoy.hold(InteractionHand.OFF_HAND, Items.TORCH);
              decoy.go(Gait.SPRINT, open, trial.plot.at(2, 1.5), open);
            })
        .watch(
            "goes for the decoy",
            () -> Observe.target(trial.mob()) == trial.players().get(1).entity())
        .watch(
            "the meters differ",
            () ->
                trial.players().get(1).meter().label().equals("Seen")
                    && !trial.player.meter().label().equals("Seen"))
        .until(() -> trial.has("goes for the decoy") && trial.has("the meters differ"), 400);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_squad", timeoutTicks = Scene.TIMEOUT)
  public static void aSquadInTheOpenKeepsItsTarget(GameTestHelper test) {
    scene("squad")
        .with(List.of(EntityType.ZOMBIE, EntityType.SKELETON, EntityType.PILLAGER))
        .trials(3)
        .play(
            trial -> {
              Vec3 start = trial.plot.at(0, 0);
              trial.startLit(Gait.WALK, start);
              for (int i = 0; i < 9; i++) {
                trial.enter(start.add(i % 3 * 1.5, 0, 6 + i / 3 * 1.5), start);
              }
              trial
                  .watch(
                      "most fight",
                      () ->
                          trial.mobs().stream()
                                  .filter(mob -> Observe.target(mob) == trial.him())
                                  .count()
                              >= 7)
                  .pause(100)
                  .go(Gait.CREEP, start.add(0, 0, -10));
            })
        .atLeast(10, "most fight")
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_crowd", timeoutTicks = Scene.TIMEOUT)
  public static void aCrowdAtANoiseSpreadsOutAndLeaves(GameTestHelper test) {
    scene("crowd")
        .with(List.of(EntityType.ZOMBIE, EntityType.SPIDER, EntityType.PIGLIN))
        .trials(3)
        .play(FairPlayScenes::drawCrowd)
        .atLeast(10, "gather")
        .atMost(0, "pile up")
        .atLeast(10, "all give up")
        .run(test);
  }

  private static void drawCrowd(Trial trial) {
    Vec3 noise = trial.plot.at(0.5, 0.5);
    trial.startInTheDark(Gait.CREEP, trial.plot.at(47, 47));
    for (int i = 0; i < 24; i++) {
      trial.enter(noise.add(i % 6 * 2 - 5, 0, 12 + i / 6 * 2), noise);
    }
    trial
        .pause(3)
        .then(() -> TerrainScenes.bang(trial.plot, noise, 32))
        .watch("gather", () -> countWithin(trial, 8, noise) >= 16)
        .watch("pile up", Trial.lasting(20, () -> countWithin(trial, 1.5, noise) >= 8))
        .pause(40)
        .watch("all give up", () -> trial.mobs().stream().allMatch(Observe::isIdle))
        .until("all give up", 1200);
  }

  private static long countWithin(Trial trial, double blocks, Vec3 place) {
    return trial.mobs().stream().filter(mob -> Observe.isWithin(mob, blocks, place)).count();
  }
}
