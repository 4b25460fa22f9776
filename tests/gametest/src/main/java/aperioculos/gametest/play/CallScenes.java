package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.function.BooleanSupplier;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** One guard calls the others. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class CallScenes {
  /** The scene is off the middle, so that the far guard is far from the next plot's too. */
  private static final int X = -20;

  private static final int Z = -20;
  private static final int HALL_END = 30;

  private CallScenes() {}

  @GameTest(template = Arena.TEMPLATE, batch = "scene_guards", timeoutTicks = Scene.TIMEOUT)
  public static void guardsInEarshotComeToACall(GameTestHelper test) {
    new Scene("guards")
        .on(CallScenes::build)
        .play(CallScenes::beSeenByOne)
        .atLeast(9, "both in earshot come")
        .atMost(0, "the one behind wool comes")
        .atMost(0, "the far one comes")
        .run(test);
  }

  /** A screen to each side of the player, and ahead of him a hall of wool, open at its far end. */
  private static void build(Plot plot) {
    plot.fill(X - 6, 0, Z - 4, X - 6, 2, Z + 3, Blocks.STONE_BRICKS);
    plot.fill(X + 6, 0, Z - 4, X + 6, 2, Z + 3, Blocks.STONE_BRICKS);
    plot.fill(X - 4, 0, Z + 17, X + 4, 3, Z + HALL_END, Blocks.WHITE_WOOL);
    plot.fill(X - 3, 0, Z + 18, X + 3, 2, Z + HALL_END, Blocks.AIR);
  }

  private static void beSeenByOne(Trial trial) {
    Vec3 place = trial.plot.at(X + 0.5, Z + 0.5);
    BooleanSupplier hasStrolledOut =
        () -> {
          Mob guard = trial.mobs().get(3);
          return !trial.has("the one behind wool comes")
              && guard.getZ() > trial.plot.at(0, Z + HALL_END + 1).z;
        };
    trial
        .startLit(Gait.WALK, place)
        .enter(place.add(0, 0, 4), place)
        .enter(place.add(-10, 0, 0), place.add(-20, 0, 0))
        .enter(place.add(10, 0, 0), place.add(20, 0, 0))
        .enter(place.add(0, 0, 19), place.add(0, 0, 30))
        .enter(place.add(42.5, 0, 42.5), place)
        .until(trial::isTargeted, 200)
        .given(trial::isTargeted)
        .watch("the left one comes", () -> hasCome(trial, 1))
        .watch("the right one comes", () -> hasCome(trial, 2))
        .watch(
            "both in earshot come",
            () -> trial.has("the left one comes") && trial.has("the right one comes"))
        .watch("the one behind wool comes", () -> !Observe.isIdle(trial.mobs().get(3)))
        .watch("the far one comes", () -> !Observe.isIdle(trial.mobs().get(4)))
        .until(hasStrolledOut, 200)
        // Out of the hall it is no longer behind wool, and can see him for itself.
        .given(() -> !hasStrolledOut.getAsBoolean());
  }

  /** An archer has come once it has him in its sights. */
  private static boolean hasCome(Trial trial, int index) {
    Mob guard = trial.mobs().get(index);
    return Observe.isWithin(guard, 4, trial.him().position())
        || Observe.target(guard) == trial.him() && guard.hasLineOfSight(trial.him());
  }
}
