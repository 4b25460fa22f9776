package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import java.util.List;
import java.util.function.BiConsumer;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.level.Level;
import net.minecraftforge.gametest.GameTestHolder;

/**
 * Her life over four starts of a server on one world. Run them in turn, with {@code anna.start}
 * from 1 to 4.
 */
@GameTestHolder(GameTestMod.ID)
public final class LifeRestartTests {
  private static final List<BiConsumer<Meadow, Script>> STARTS =
      List.of(
          LifeRestartTests::stopWhileAsleep,
          LifeRestartTests::stopWhileDead,
          LifeRestartTests::stopWhileUnloaded,
          LifeRestartTests::findHerAgain);

  private LifeRestartTests() {}

  @GameTestGenerator
  public static List<TestFunction> whenAsked() {
    Integer start = Integer.getInteger("anna.start");
    return start == null
        ? List.of()
        : List.of(
            Restarts.test("life_" + start, test -> Meadow.resume(test, STARTS.get(start - 1))));
  }

  private static void stopWhileAsleep(Meadow meadow, Script script) {
    SleepTests.putToBed(meadow, script).then(() -> meadow.giveApples(7)).then(meadow::keep);
  }

  private static void stopWhileDead(Meadow meadow, Script script) {
    script
        .within(2, "her back", meadow::findsOne)
        .throughout(
            150,
            "her asleep, with her apples",
            () -> SleepTests.isAsleepAt(meadow, 0, 10) && meadow.applesCarried() == 7)
        .then(() -> meadow.level.setDayTime(Meadow.NOON))
        .within(
            4, "her up", () -> !meadow.anna.isSleeping() && !SleepTests.isOccupied(meadow, 0, 10))
        .then(() -> meadow.command("tp @e[type=aol:anna] ~20 ~ ~"))
        // The server stops while her body still lies there.
        .then(() -> meadow.anna.kill())
        .then(meadow::keep);
  }

  private static void stopWhileUnloaded(Meadow meadow, Script script) {
    script
        .within(101, "her return", meadow::findsOne)
        .expect("her at her bed", () -> meadow.isNear(meadow.at(0, 10), 2))
        .expect(
            "her apples where she fell",
            () -> meadow.applesCarried() == 0 && meadow.applesOnTheGround() == 7)
        .then(() -> meadow.giveApples(5));
    OnlyOneTests.sendAway(meadow, script, new Outpost(meadow.server.getLevel(Level.NETHER)))
        .then(meadow::keep);
  }

  private static void findHerAgain(Meadow meadow, Script script) {
    var outpost = new Outpost(meadow.server.getLevel(Level.NETHER));
    script
        .then(() -> meadow.command("summon aol:anna"))
        .throughout(150, "no Anna in her place", meadow::findsNone);
    outpost
        .load(script)
        .within(2, "her back", meadow::findsOne)
        .expect(
            "her in the Nether with her apples",
            () -> meadow.anna.level() == outpost.level() && meadow.applesCarried() == 5);
  }
}
