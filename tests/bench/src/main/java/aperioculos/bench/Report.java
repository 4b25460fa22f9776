package aperioculos.bench;

import com.google.gson.JsonObject;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;

/** The medians, for people and for programs. */
final class Report {
  private Report() {}

  private record Figure(String key, double value, String relation, double target) {
    boolean isMet() {
      return relation.equals(">=") ? value >= target : value <= target;
    }
  }

  private static List<Figure> figures(Samples s) {
    double crowd = cost(s, Load.CROWD, "mod");
    double small = cost(s, Load.SMALL, "mod");
    return List.of(
        new Figure("ray_batch_vs_java", s.ratio("ray java", "ray batch"), ">=", 3),
        new Figure("ray_single_vs_java", s.ratio("ray java", "ray single"), ">=", 1.5),
        new Figure("crowd_vs_java", cost(s, Load.CROWD, "java") / crowd, ">=", 5),
        new Figure("small_vs_java", cost(s, Load.SMALL, "java") / small, ">=", 1),
        new Figure("two_threads_vs_one", s.ratio("HUGE one thread scan", "HUGE scan"), ">=", 1.6),
        new Figure("huge_vs_crowd", cost(s, Load.HUGE, "mod") / crowd, "<=", 12),
        new Figure("stealth_vs_default", cost(s, Load.CROWD, "stealth") / crowd, "<=", 4),
        new Figure("garbage_bytes_per_tick", s.median("CROWD garbage"), "<=", 64),
        new Figure("mirror_bytes_per_section", s.median("CROWD section bytes"), "<=", 2048));
  }

  /** The microseconds that ten ticks take beyond those with nobody perceiving. */
  static double cost(Samples s, Load load, String contender) {
    return perTenTicks(s, load + " " + contender) - perTenTicks(s, load + " bare");
  }

  private static double perTenTicks(Samples s, String name) {
    return s.median(name) * 10 / Stage.TICKS;
  }

  static String json(Samples samples) {
    var object = new JsonObject();
    for (Figure figure : figures(samples)) {
      object.addProperty(figure.key(), Math.round(figure.value() * 100) / 100.0);
    }
    return object + "\n";
  }

  static String table(Samples s) {
    var out = new Formatter(Locale.ROOT);
    out.format("%-26s %9s   %s%n", "Figure", "Value", "Target");
    for (Figure figure : figures(s)) {
      out.format(
          "%-26s %9.2f   %s %-6.1f %s%n",
          figure.key(),
          figure.value(),
          figure.relation(),
          figure.target(),
          figure.isMet() ? "met" : "MISSED");
    }
    out.format(
        "%nOne ray: %.0f ns in Java, %.0f ns as a query, %.0f ns in a batch%n",
        s.median("ray java"), s.median("ray single"), s.median("ray batch"));
    out.format(
        "%n%-18s %16s %10s %10s %10s   (events in %d ticks)%n",
        "Whole path", "us per ten ticks", "Spotted", "Heard", "Awareness", Stage.TICKS);
    for (Load load : Load.values()) {
      row(out, s, load, "java");
      row(out, s, load, "mod");
    }
    row(out, s, Load.HUGE, "one thread");
    row(out, s, Load.CROWD, "stealth");
    out.format(
        "%n%-8s %12s %12s %8s %10s %24s%n",
        "Load", "Host's us", "Scan's us", "Rays", "Sections", "us with none mirrored");
    for (Load load : Load.values()) {
      out.format(
          "%-8s %12.0f %12.0f %8.0f %10.0f %24.0f%n",
          name(load),
          perTenTicks(s, load + " bare"),
          perTenTicks(s, load + " scan"),
          perTenTicks(s, load + " rays"),
          s.median(load + " sections"),
          s.median(load + " cold") - perTenTicks(s, load + " bare"));
    }
    return out.toString();
  }

  private static void row(Formatter out, Samples s, Load load, String contender) {
    String name = load + " " + contender;
    out.format(
        "%-18s %16.0f %10.0f %10.0f %10.0f%n",
        name(load) + ", " + contender,
        cost(s, load, contender),
        s.median(name + " spotted"),
        s.median(name + " heard"),
        s.median(name + " changes"));
  }

  private static String name(Load load) {
    return load.name().toLowerCase(Locale.ROOT);
  }
}
