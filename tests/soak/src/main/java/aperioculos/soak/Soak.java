package aperioculos.soak;

import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.minecraft.server.level.ServerLevel;

/**
 * A long run of seeded churn. It ends with an error at the first wrong answer or sign of a leak.
 */
public final class Soak {
  /** Each server's share of the run, in twentieths. A leak within a level needs a long life. */
  private static final int[] LIVES = {1, 1, 1, 1, 1, 12, 1, 1, 1};

  private static final int PARTS = IntStream.of(LIVES).sum();

  /** By then the classes are loaded and the hot code is compiled. */
  private static final int WARM_UP_PARTS = 6;

  private final Dice dice;
  private final ConfigChurn config;
  private final int ticksPerPart;
  private final List<WeakReference<ServerLevel>> oldLevels = new ArrayList<>();
  private TestServer server;
  private Footprint warm;
  private int partsDone;

  Soak(int ticks, long seed) {
    dice = new Dice(seed);
    config = new ConfigChurn(dice);
    ticksPerPart = ticks / PARTS;
  }

  /** The arguments are the number of ticks and the seed. */
  public static void main(String[] args) throws Exception {
    long start = System.nanoTime();
    new Soak(Integer.parseInt(args[0]), Long.parseLong(args[1]))
        .run(true)
        .forEach((what, count) -> System.out.printf("%9d %s%n", count, what));
    System.out.printf("The soak passed in %d s%n", (System.nanoTime() - start) / 1_000_000_000);
  }

  /** Returns how often each thing was done. Weighing memory takes a heap of fixed size. */
  Map<String, Integer> run(boolean weighsMemory) throws Exception {
    try {
      for (int parts : LIVES) {
        server = server == null ? TestServer.boot(config.inForce()) : server.restart();
        dice.count("server starts", 1);
        live(parts, weighsMemory);
      }
    } finally {
      server.close();
      server = null;
    }
    if (Native.openCount() != 0 || Footprint.survivors(oldLevels) != 0) {
      throw new AssertionError(
          "%d handles are open and %d old levels are held"
              .formatted(Native.openCount(), Footprint.survivors(oldLevels)));
    }
    return dice.tally();
  }

  private void live(int parts, boolean weighsMemory) throws Exception {
    var life = new Life(dice, server, config);
    for (int tick = 1; tick <= parts * ticksPerPart; tick++) {
      try {
        life.tick();
      } catch (AssertionError | RuntimeException e) {
        int inRun = partsDone * ticksPerPart + (tick - 1) % ticksPerPart + 1;
        throw new AssertionError("Tick " + inRun + " failed with\n" + config.inForce(), e);
      }
      // Not in the long life, as the rebuilt level would hide a leak.
      if (parts == 1 && tick == ticksPerPart / 2) {
        life.panic();
      }
      if (tick % ticksPerPart == 0) {
        partsDone++;
        if (weighsMemory) {
          weigh();
        }
      }
    }
    oldLevels.addAll(life.end());
    if (parts > 1 || dice.oneIn(2)) {
      server.close();
    } else {
      server.crash();
    }
  }

  private void weigh() throws Exception {
    Footprint now = Footprint.measure();
    System.out.printf("tick %7d: %s%n", partsDone * ticksPerPart, now);
    if (partsDone <= WARM_UP_PARTS) {
      warm = now;
    }
    now.checkFlatSince(warm);
  }
}
