package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Missile;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.projectile.Snowball;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** A mob is lured, lost and shot from hiding. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class SearchScenes {
  /** A mob that has been idle for this long has given up. */
  static final int IDLE_TICKS = 20;

  private SearchScenes() {}

  @GameTest(template = Arena.TEMPLATE, batch = "scene_snowball", timeoutTicks = Scene.TIMEOUT)
  public static void aSnowballLuresAMobForAWhile(GameTestHelper test) {
    new Scene("snowball")
        .on(plot -> plot.fill(-12, 0, -13, 3, 3, -13, Blocks.STONE_BRICKS))
        .play(SearchScenes::throwSnowball)
        .atLeast(9, "comes in 10 s")
        .atLeast(10, "then leaves off in 20 s")
        .run(test);
  }

  /** He throws past the end of a wall that hides him, and creeps further behind it. */
  private static void throwSnowball(Trial trial) {
    Vec3[] landing = {null};
    trial
        .startInTheDark(Gait.CREEP, trial.plot.at(3.9, -15.5))
        .enter(trial.plot.at(0, 0), trial.plot.at(0, 9))
        .then(
            () -> {
              trial.player.hold(InteractionHand.MAIN_HAND, Items.SNOWBALL);
              trial.player.aim(Missile.SNOWBALL, trial.plot.at(8, 0));
              trial.player.useItem();
              trial.player.go(Gait.CREEP, trial.plot.at(-2, -13.5));
            })
        .until(() -> hasLanded(trial, landing), 100)
        .given(() -> landing[0].closerThan(trial.plot.at(8, 0), 2))
        .watch("comes in 10 s", () -> Observe.isWithin(trial.mob(), 3, landing[0]))
        .until("comes in 10 s", 200)
        .stopWatching("comes in 10 s")
        .watch(
            "then leaves off in 20 s",
            Trial.lasting(IDLE_TICKS, () -> !Observe.isInvestigating(trial.mob())))
        .until("then leaves off in 20 s", 400);
  }

  /** Keeps the point at which the ball's next step would meet the ground. */
  private static boolean hasLanded(Trial trial, Vec3[] landing) {
    List<Snowball> balls = trial.plot.entities(Snowball.class);
    for (Snowball ball : balls) {
      Vec3 step = ball.getDeltaMovement();
      landing[0] = ball.position().add(step.scale((trial.plot.at(0, 0).y - ball.getY()) / step.y));
    }
    return balls.isEmpty();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_escape", timeoutTicks = Scene.TIMEOUT)
  public static void aMobSearchesWhereItLostHimAndGivesUp(GameTestHelper test) {
    new Scene("escape")
        .on(Ruin::build)
        .play(SearchScenes::hide)
        .play(
            trial ->
                breakSight(trial)
                    .then(() -> trial.player.go(Gait.CREEP))
                    .watch("round the corner, found", () -> isFound(trial))
                    .until("round the corner, found", 1200))
        .atLeast(9, "reaches the corner")
        .atLeast(8, "gives up without finding him", 1200)
        .atLeast(8, "round the corner, found")
        .run(test);
  }

  /** He waits until a mob that began 14 blocks off targets him, and walks round the corner. */
  static Trial breakSight(Trial trial) {
    Vec3 corner = Ruin.corner(trial.plot);
    return trial
        .startLit(Gait.WALK, corner)
        .enter(corner.add(0, 0, -14), corner)
        .until(trial::isTargeted, 300)
        .given(trial::isTargeted)
        .go(Gait.WALK, Ruin.roundTheCorner(trial.plot));
  }

  private static void hide(Trial trial) {
    breakSight(trial)
        .then(() -> trial.player.go(Gait.CREEP, Ruin.wayToHiding(trial.plot)))
        .watch(
            "reaches the corner", () -> Observe.isWithin(trial.mob(), 3, Ruin.corner(trial.plot)))
        .watch("found", () -> isFound(trial))
        .watch(
            "gives up without finding him",
            Trial.lasting(IDLE_TICKS, () -> !trial.has("found") && Observe.isIdle(trial.mob())))
        .until(
            () ->
                trial.has("gives up without finding him")
                    || trial.has("found") && trial.has("reaches the corner"),
            1200);
  }

  static boolean isFound(Trial trial) {
    return trial.isTargeted() && trial.mob().hasLineOfSight(trial.him());
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_arrow", timeoutTicks = Scene.TIMEOUT)
  public static void aMobShotFromTheDarkGoesToWhereHeWas(GameTestHelper test) {
    new Scene("arrow")
        .on(Ruin::build)
        .play(SearchScenes::shootAndCreepAway)
        .atLeast(9, "comes to where he was")
        .atMost(0, "targets him unseen")
        .run(test);
  }

  private static void shootAndCreepAway(Trial trial) {
    Vec3 stand = trial.plot.at(0.35, 1.5);
    Vec3 post = stand.add(1, 0, -14);
    trial
        .startInTheDark(Gait.CREEP, stand)
        .then(
            () -> {
              trial.player.hold(InteractionHand.MAIN_HAND, Items.BOW);
              trial.him().getInventory().add(new ItemStack(Items.ARROW));
              trial.player.useItem();
            })
        .pause(20)
        .enter(post, post.add(0, 0, -1))
        .pause(5)
        .then(
            () -> {
              trial.player.aim(Missile.ARROW, trial.mob().getBoundingBox().getCenter());
              trial.player.releaseItem();
              trial.player.go(Gait.CREEP, Ruin.wayFromCorner(trial.plot));
            })
        .until(() -> trial.mob().getLastHurtByMob() != null, 20)
        .given(() -> trial.mob().getLastHurtByMob() != null)
        .watch("comes to where he was", () -> Observe.isWithin(trial.mob(), 3, stand))
        .watch(
            "targets him unseen",
            Trial.lasting(30, () -> trial.isTargeted() && !trial.mob().hasLineOfSight(trial.him())))
        .until("comes to where he was", 400);
  }
}
