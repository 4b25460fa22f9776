package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.anna.Restarts;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/**
 * No item is lost or doubled, and there is one Anna. With {@code anna.restart=true} the run is left
 * unfinished, and goes on at each start of the same world.
 */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class ConservationTests {
  private static final int STEPS = 210;

  private ConservationTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaConservation", timeoutTicks = Camp.TIMEOUT)
  public static void aSeededRunEndsWithWhatWentInAndOneAnna(GameTestHelper test) {
    play(test).end();
  }

  @GameTestGenerator
  public static List<TestFunction> whenAsked() {
    return Boolean.getBoolean("anna.restart")
        ? List.of(Restarts.test("seeded_run", test -> play(test).endForRestart()))
        : List.of();
  }

  private static SeededRun play(GameTestHelper test) {
    Camp.prepare(test);
    Ledger ledger = Ledger.of(test.getLevel());
    var run = new SeededRun(test, ledger, Long.getLong("anna.seed", 0) + ledger.restarts);
    if (ledger.items.isEmpty()) {
      run.begin();
    } else {
      run.resume();
    }
    run.play(STEPS);
    return run;
  }
}
