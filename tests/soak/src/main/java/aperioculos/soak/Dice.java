package aperioculos.soak;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.minecraft.core.BlockPos;
import net.minecraft.world.phys.Vec3;

/** Seeded choices within the arena, and a count of what has been done. */
final class Dice {
  /** The arena reaches this far from the origin along X and Z. */
  static final int REACH = 32;

  private final Random random;
  private final Map<String, Integer> tally = new TreeMap<>();

  Dice(long seed) {
    random = new Random(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  double between(double least, double most) {
    return random.nextDouble(least, most);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** A cell at about the height of bodies. */
  BlockPos cell() {
    return new BlockPos(below(2 * REACH) - REACH, 1 + below(3), below(2 * REACH) - REACH);
  }

  Vec3 place() {
    return new Vec3(between(-REACH, REACH), oneIn(8) ? between(1, 4) : 1, between(-REACH, REACH));
  }

  /** Runs the action on one call in {@code chances}, and counts that under its name. */
  void sometimes(int chances, String name, Runnable action) {
    if (oneIn(chances)) {
      count(name, 1);
      action.run();
    }
  }

  void count(String name, int amount) {
    tally.merge(name, amount, Integer::sum);
  }

  Map<String, Integer> tally() {
    return tally;
  }
}
