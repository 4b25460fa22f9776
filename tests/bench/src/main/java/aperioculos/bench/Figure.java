package aperioculos.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What the benchmark reports, each with its target. */
enum Figure {
  RAY_BATCH_VS_JAVA(">=", 3),
  RAY_SINGLE_VS_JAVA(">=", 3),
  CROWD_VS_JAVA(">=", 3, Load.CROWD),
  UNWANTED_VS_CROWD("<=", 0.15, Load.CROWD),
  SMALL_VS_JAVA(">=", 0.32, Load.SMALL),
  TWO_THREADS_VS_ONE(">=", 1.6, Load.HUGE),
  HUGE_VS_CROWD("<=", 15, Load.HUGE, Load.CROWD),
  STEALTH_VS_DEFAULT("<=", 4, Load.CROWD),
  PILE_VS_SPREAD("<=", 10),
  GARBAGE_BYTES_PER_TICK("<=", 64, Load.CROWD),
  MIRROR_BYTES_PER_SECTION("<=", 2048, Load.CROWD);

  final String relation;
  final double target;

  /** Those that it needs played against the baseline. */
  final List<Load> loads;

  Figure(String relation, double target, Load... loads) {
    this.relation = relation;
    this.target = target;
    this.loads = List.of(loads);
  }

  /** The one with this key, or all if it is empty. */
  static List<Figure> select(String key) {
    List<Figure> chosen =
        Arrays.stream(values()).filter(each -> key.isEmpty() || each.key().equals(key)).toList();
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException(
          "No figure " + key + " among " + Arrays.stream(values()).map(Figure::key).toList());
    }
    return chosen;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean isOfRays() {
    return this == RAY_BATCH_VS_JAVA || this == RAY_SINGLE_VS_JAVA;
  }

  boolean isMetBy(double value) {
    return relation.equals(">=") ? value >= target : value <= target;
  }

  double value(Samples s) {
    return switch (this) {
      case RAY_BATCH_VS_JAVA -> s.ratio("ray java", "ray batch");
      case RAY_SINGLE_VS_JAVA -> s.ratio("ray java", "ray single");
      case CROWD_VS_JAVA -> Report.cost(s, Load.CROWD, "java") / Report.cost(s, Load.CROWD, "mod");
      case SMALL_VS_JAVA -> Report.cost(s, Load.SMALL, "java") / Report.cost(s, Load.SMALL, "mod");
      case TWO_THREADS_VS_ONE -> s.ratio("HUGE one thread scan", "HUGE two threads scan");
      case HUGE_VS_CROWD -> Report.cost(s, Load.HUGE, "mod") / Report.cost(s, Load.CROWD, "mod");
      case STEALTH_VS_DEFAULT ->
          Report.cpuCost(s, Load.CROWD, "stealth") / Report.cpuCost(s, Load.CROWD, "mod");
      case UNWANTED_VS_CROWD ->
          Report.cost(s, Load.CROWD, "unwanted") / Report.cost(s, Load.CROWD, "mod");
      case PILE_VS_SPREAD -> s.worst("PILE stealth") / s.worst("HUGE stealth");
      case GARBAGE_BYTES_PER_TICK -> s.median("CROWD garbage");
      case MIRROR_BYTES_PER_SECTION -> s.median("CROWD section bytes");
    };
  }
}
