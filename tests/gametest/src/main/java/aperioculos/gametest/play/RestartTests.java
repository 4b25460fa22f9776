package aperioculos.gametest.play;

import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.InstinctsConfig;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;

/**
 * A server that stops in mid-search. Run it with {@code scenes.restart=before}, and then on the
 * same world with {@code after}, with the Instincts jar or without.
 */
@GameTestHolder(GameTestMod.ID)
public final class RestartTests {
  private static final List<EntityType<? extends Mob>> TYPES =
      List.of(EntityType.ZOMBIE, EntityType.SKELETON, EntityType.CREEPER, EntityType.PIGLIN);

  private RestartTests() {}

  @GameTestGenerator
  public static List<TestFunction> whenAsked() {
    Consumer<GameTestHelper> body =
        switch (System.getProperty("scenes.restart", "")) {
          case "before" ->
              test -> play(test, RestartTests::leaveItSearching, RestartTests::checkSearching);
          case "after" ->
              test ->
                  play(
                      test,
                      InstinctsConfig.isInstalled() ? RestartTests::resume : RestartTests::playOn,
                      RestartTests::checkAllHappened);
          default -> null;
        };
    return body == null ? List.of() : List.of(Scene.generate("restart", body));
  }

  private static void play(
      GameTestHelper test, Consumer<Trial> script, BiConsumer<GameTestHelper, Trial> check) {
    test.setDayTime(Scene.MIDNIGHT);
    List<Trial> trials = new ArrayList<>();
    for (Plot plot : Plot.grid(test.getLevel(), TYPES.size())) {
      var player = new ScriptedPlayer(test.getLevel(), "Player" + trials.size());
      var trial = new Trial(plot, player, TYPES.get(trials.size()), 0);
      script.accept(trial.until(plot::isReady, Scene.TIMEOUT));
      trials.add(trial);
    }
    test.startSequence()
        .thenWaitUntil(
            () -> test.assertTrue(trials.stream().filter(Trial::tick).count() == 0, "Playing"))
        .thenExecute(() -> trials.forEach(trial -> check.accept(test, trial)))
        .thenSucceed();
  }

  /** All lose him on the same tick, however long their plots took to load. */
  private static void leaveItSearching(Trial trial) {
    Vec3 corner = Ruin.corner(trial.plot);
    trial
        .then(() -> Ruin.build(trial.plot))
        .until(
            () -> Plot.grid(trial.plot.level(), TYPES.size()).stream().allMatch(Plot::isReady),
            Scene.TIMEOUT)
        .startLit(Gait.WALK, corner)
        .enter(corner.add(0, 0, -13), corner)
        .pause(3)
        .then(() -> trial.mob().hurt(trial.him().damageSources().playerAttack(trial.him()), 1))
        .then(() -> trial.player.go(Gait.WALK, Ruin.wayFromCorner(trial.plot)))
        .pause(60);
  }

  private static void checkSearching(GameTestHelper test, Trial trial) {
    test.assertTrue(Observe.isInvestigating(trial.mob()), trial.type + " should be searching");
  }

  private static void resume(Trial trial) {
    trial
        .then(() -> trial.adopt(trial.plot.entities(Mob.class).get(0)))
        .then(() -> trial.player.go(Gait.CREEP))
        .watch("goes on searching", () -> Observe.isInvestigating(trial.mob()))
        .watch(
            "reaches the corner", () -> Observe.isWithin(trial.mob(), 3, Ruin.corner(trial.plot)))
        .watch("shows on the meter", () -> !trial.player.meter().label().isEmpty())
        .until("reaches the corner", 400)
        .watch("stops", Trial.lasting(20, () -> !Observe.isInvestigating(trial.mob())))
        .until("stops", 1200);
  }

  private static void playOn(Trial trial) {
    trial
        .then(() -> trial.adopt(trial.plot.entities(Mob.class).get(0)))
        .then(() -> trial.plot.fill(-12, 0, 0, 12, 3, 12, Blocks.AIR))
        .startLit(Gait.WALK, trial.plot.at(0, -20))
        .watch("attacks", () -> Observe.hasAttacked(trial.mob(), trial.him()))
        .until(
            () -> {
              trial.player.approach(trial.mob());
              return trial.has("attacks");
            },
            600);
  }

  private static void checkAllHappened(GameTestHelper test, Trial trial) {
    test.assertTrue(!trial.times().containsValue(Trial.NEVER), trial.type + ": " + trial.times());
  }
}
