package aperioculos.bench;

import com.google.gson.JsonObject;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The medians, for people and for programs. */
final class Report {
  private Report() {}

  /** The microseconds that ten ticks take beyond those with nobody perceiving. */
  static double cost(Samples s, Load load, String implementation) {
    return perTenTicks(s, load + " " + implementation) - perTenTicks(s, load + " bare");
  }

  /** The same in processor time of all threads. */
  static double cpuCost(Samples s, Load load, String implementation) {
    String name = load + " " + implementation;
    return perTenTicks(s, name + " server cpu")
        - perTenTicks(s, load + " bare server cpu")
        + perTenTicks(s, name + " worker cpu");
  }

  private static double perTenTicks(Samples s, String name) {
    return s.median(name) * 10 / BenchServer.TICKS;
  }

  static String json(List<Figure> figures, Samples samples) {
    var object = new JsonObject();
    for (Figure figure : figures) {
      object.addProperty(figure.key(), Math.round(figure.value(samples) * 100) / 100.0);
    }
    return object + "\n";
  }

  static String table(List<Figure> figures, Samples s) {
    var out = new Formatter(Locale.ROOT);
    out.format("%-26s %9s   %s%n", "Figure", "Value", "Target");
    for (Figure figure : figures) {
      out.format(
          "%-26s %9.2f   %s %-7.2f %s%n",
          figure.key(),
          figure.value(s),
          figure.relation,
          figure.target,
          figure.isMetBy(figure.value(s)) ? "met" : "MISSED");
    }
    if (figures.contains(Figure.PILE_VS_SPREAD)) {
      worstTicks(out, s);
    }
    details(out, s);
    return out.toString();
  }

  private static void worstTicks(Formatter out, Samples s) {
    out.format(
        "%n%-18s %16s %10s %10s %10s %10s%n",
        "Preset", "Worst tick's us", "Mean us", "Spotted", "Heard", "Awareness");
    for (Load load : List.of(Load.HUGE, Load.PILE)) {
      String name = load + " stealth";
      out.format(
          "%-18s %16.0f %10.0f %10.0f %10.0f %10.0f%n",
          name(load),
          s.worst(name),
          s.median(name) / BenchServer.TICKS,
          s.median(name + " spotted"),
          s.median(name + " heard"),
          s.median(name + " changes"));
    }
  }

  private static void details(Formatter out, Samples s) {
    if (s.has("ray java")) {
      out.format(
          "%nOne ray: %.0f ns in Java, %.0f ns as a query, %.0f ns in a batch%n",
          s.median("ray java"), s.median("ray single"), s.median("ray batch"));
    }
    List<Load> loads = Load.SPREAD.stream().filter(load -> s.has(load + " bare")).toList();
    if (loads.isEmpty()) {
      return;
    }
    out.format(
        "%n%-18s %14s %10s %10s %10s %10s   (events in %d ticks)%n",
        "us per ten ticks",
        "Server thread",
        "Workers",
        "Spotted",
        "Heard",
        "Awareness",
        BenchServer.TICKS);
    for (Load load : loads) {
      Stream.of("java", "mod", "unwanted", "stealth")
          .filter(implementation -> s.has(load + " " + implementation))
          .forEach(implementation -> row(out, s, load, implementation));
    }
    out.format(
        "%n%-8s %12s %12s %8s %10s %24s %10s%n",
        "Load", "Host's us", "Scan's us", "Rays", "Sections", "us with none mirrored", "Garbage");
    for (Load load : loads) {
      out.format(
          "%-8s %12.0f %12.0f %8.0f %10.0f %24.0f %10.0f%n",
          name(load),
          perTenTicks(s, load + " bare"),
          perTenTicks(s, load + " scan"),
          perTenTicks(s, load + " rays"),
          s.median(load + " sections"),
          s.median(load + " cold") - perTenTicks(s, load + " bare"),
          s.median(load + " garbage"));
    }
  }

  private static void row(Formatter out, Samples s, Load load, String implementation) {
    String name = load + " " + implementation;
    out.format(
        "%-18s %14.0f %10.0f %10.0f %10.0f %10.0f%n",
        name(load) + ", " + implementation,
        cost(s, load, implementation),
        perTenTicks(s, name + " worker cpu"),
        s.median(name + " spotted"),
        s.median(name + " heard"),
        s.median(name + " changes"));
  }

  private static String name(Load load) {
    return load.name().toLowerCase(Locale.ROOT);
  }
}
