package aperioculos.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Repeated measurements, by name. */
final class Samples {
  private final Map<String, List<double[]>> values = new HashMap<>();

  /** A measurement may come in parts, such as the ticks of a run. */
  void add(String name, double... parts) {
    values.computeIfAbsent(name, key -> new ArrayList<>()).add(parts);
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  /** The sum of each part's median, so that an interruption spoils one tick and not a whole run. */
  double median(String name) {
    return medians(name).sum();
  }

  /** The greatest of the parts' medians. */
  double worst(String name) {
    return medians(name).max().orElseThrow();
  }

  private DoubleStream medians(String name) {
    List<double[]> runs = values.get(name);
    return IntStream.range(0, runs.get(0).length)
        .mapToDouble(part -> median(runs.stream().mapToDouble(run -> run[part])));
  }

  double ratio(String above, String below) {
    return median(above) / median(below);
  }

  private static double median(DoubleStream numbers) {
    double[] sorted = numbers.sorted().toArray();
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }
}
