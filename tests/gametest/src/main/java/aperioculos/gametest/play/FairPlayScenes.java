package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.Zombie;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.ZombieEvent.SummonAidEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;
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

  @GameTest(template = Arena.TEMPLATE, batch = "fair_colonnade", timeoutTicks = Scene.TIMEOUT)
  public static void aMobDoesNotLoseAndFindHimAtEveryPillar(GameTestHelper test) {
    scene("colonnade")
        .with(List.of(EntityType.ZOMBIE, EntityType.SKELETON, EntityType.PIGLIN))
        .on(FairPlayScenes::buildColonnade)
        .play(
            trial -> {
              Vec3 start = trial.plot.at(0.5, 1.5);
              trial
                  .startLit(Gait.WALK, start)
                  .enter(trial.plot.at(0.5, -9.5), start)
                  .until(trial::isTargeted, 300)
                  .given(trial::isTargeted)
                  .watch("loses interest", Trial.lasting(10, () -> isIdleAndAlive(trial.mob())));
              for (int lap = 0; lap < 3; lap++) {
                trial.go(Gait.WALK, start.add(8, 0, 0), start.add(-8, 0, 0), start);
              }
            })
        .atMost(0, "loses interest")
        .run(test);
  }

  /** The mob is penned, so that it can't simply come through. */
  private static void buildColonnade(Plot plot) {
    for (int x = -13; x <= 12; x += 5) {
      plot.fill(x - 1, 0, 0, x + 1, 3, 0, Blocks.STONE_BRICKS);
    }
    plot.fill(-2, 0, -12, 2, 0, -8, Blocks.OAK_FENCE);
    plot.fill(-1, 0, -11, 1, 0, -9, Blocks.AIR);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "fair_herd", timeoutTicks = Scene.TIMEOUT)
  public static void aHoglinThatIsHandedATargetCanLoseHim(GameTestHelper test) {
    scene("herd")
        .with(List.of(EntityType.HOGLIN))
        .on(plot -> plot.fill(-12, 0, 0, -1, 3, 0, Blocks.STONE_BRICKS))
        .play(FairPlayScenes::beGoredBesideAWall)
        .atLeast(10, "the other loses him")
        .run(test);
  }

  /** The second hoglin sees the first past the end of the wall, but not him behind it. */
  private static void beGoredBesideAWall(Trial trial) {
    Vec3 place = trial.plot.at(-1.5, 1.4);
    BooleanSupplier isHandedHim = () -> Observe.target(trial.mobs().get(1)) == trial.him();
    trial
        .startLit(Gait.WALK, place)
        .enter(place.add(4, 0, 0), place)
        .enter(place.add(3, 0, -14), place.add(3, 0, -30))
        .until(isHandedHim, 200)
        .given(isHandedHim)
        .given(() -> !trial.mobs().get(1).hasLineOfSight(trial.him()))
        // As when another monster joins in, no trace is left of who struck him.
        .then(() -> trial.him().setLastHurtByMob(null))
        .watch("the other loses him", () -> !isHandedHim.getAsBoolean())
        .until("the other loses him", 30);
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

  @GameTest(template = Arena.TEMPLATE, batch = "fair_summoned", timeoutTicks = Scene.TIMEOUT)
  public static void aZombieSummonedToHelpHasToFindHim(GameTestHelper test) {
    scene("summoned")
        .with(List.of(EntityType.ZOMBIE))
        .on(Ruin::build)
        .play(FairPlayScenes::callReinforcements)
        .atLeast(10, "searches")
        .run(test);
  }

  private static void callReinforcements(Trial trial) {
    Consumer<SummonAidEvent> summon =
        event -> {
          if (event.getEntity() == trial.mob()) {
            event.setResult(Event.Result.ALLOW);
          }
        };
    Vec3 corner = Ruin.corner(trial.plot);
    trial
        .startInTheDark(Gait.CREEP, corner)
        .enter(corner.add(0, 0, -2), corner)
        .then(
            () -> {
              MinecraftForge.EVENT_BUS.addListener(
                  EventPriority.NORMAL, false, SummonAidEvent.class, summon);
              trial.player.attack(trial.mob());
              MinecraftForge.EVENT_BUS.unregister(summon);
              trial.mob().discard();
              trial.plot.entities(Zombie.class).forEach(trial::adopt);
            })
        .given(() -> trial.mobs().size() == 2)
        .given(() -> !trial.mobs().get(1).hasLineOfSight(trial.him()))
        .watch("searches", () -> Observe.isInvestigating(trial.mobs().get(1)))
        .until("searches", 30);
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
