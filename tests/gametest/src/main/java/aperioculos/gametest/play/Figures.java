package aperioculos.gametest.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** When each event happened in all the trials of one mob, in ticks. */
final class Figures {
  private final Map<String, List<Double>> times = new LinkedHashMap<>();

  void add(Map<String, Double> trial) {
    trial.forEach(
        (event, time) -> times.computeIfAbsent(event, key -> new ArrayList<>()).add(time));
  }

  /** The share of trials in which it happened within the time. */
  double share(String event, double ticks) {
    return (double) count(event, ticks) / times.get(event).size();
  }

  double share(String event) {
    return share(event, Double.MAX_VALUE);
  }

  /** Over all trials: infinite if it happened in fewer than half. */
  double median(String event) {
    return median(times.get(event));
  }

  private long count(String event, double ticks) {
    return times.get(event).stream().filter(time -> time <= ticks).count();
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** For each event, the trials in which it happened, and their median time. */
  @Override
  public String toString() {
    return times.keySet().stream().map(this::describe).collect(Collectors.joining(", "));
  }

  private String describe(String event) {
    List<Double> happened = times.get(event).stream().filter(time -> time != Trial.NEVER).toList();
    String count = "%s %d/%d".formatted(event, happened.size(), times.get(event).size());
    return happened.isEmpty() ? count : count + " @" + Math.round(median(happened));
  }
}
