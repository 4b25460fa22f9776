package aperioculos.benchmark;

import aperioculos.gametest.timing.Comparison;
import java.util.List;
import net.minecraft.world.entity.EntityType;

/** What goes on in the world while the contenders take turns. */
interface Load extends Comparison.Script {
  static Load named(String name, Ground ground) {
    return switch (name) {
      case "small" -> new Walkers(ground, 2, 70, Walkers.TICKS_PER_REAL_STEP, true);
      case "crowd" -> new Walkers(ground, 20, 1000, 1, true);
      case "bare_crowd" -> new Walkers(ground, 20, 1000, 1, false);
      case "chase" -> new Chase(ground, 80, 10, 200, List.of(EntityType.HUSK));
      case "crowd_with_ai" -> new Chase(ground, Walkers.WIDTH, 20, 1000, Walkers.TYPES);
      case "village" -> new Village(ground);
      case "lines" -> new Lines(ground);
      default -> throw new IllegalArgumentException("No load is named " + name);
    };
  }

  /** The machine's speed drifts within seconds, so turns are short. */
  @Override
  default int settlingTicks() {
    return 10;
  }

  @Override
  default int measuredTicks() {
    return 20;
  }

  /** Ends it, and says how things stood, to show that it was the load that it claims to be. */
  String finish();
}
