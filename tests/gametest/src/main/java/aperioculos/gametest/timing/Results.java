package aperioculos.gametest.timing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rounds of a {@link Comparison}, in microseconds a tick. */
public final class Results {
  private final Map<Contender, List<double[]>> turns = new HashMap<>();

  void add(Contender contender, double[] microsByMeasure) {
    turns.computeIfAbsent(contender, first -> new ArrayList<>()).add(microsByMeasure);
  }

  public Estimate cost(Contender contender, Measure measure) {
    return Estimate.of(turns.get(contender).stream().mapToDouble(turn -> turn[measure.ordinal()]));
  }

  /** From the differences within each round. */
  public Estimate added(Contender contender, Contender base, Measure measure) {
    List<double[]> with = turns.get(contender);
    List<double[]> without = turns.get(base);
    int column = measure.ordinal();
    return Estimate.of(
        IntStream.range(0, with.size())
            .mapToDouble(round -> with.get(round)[column] - without.get(round)[column]));
  }

  /** Of the base's whole tick. */
  public Estimate addedPercent(Contender contender, Contender base, Measure measure) {
    return added(contender, base, measure).times(100 / cost(base, measure).mean());
  }

  public String describe(Contender base) {
    return "%s, us a tick over %d rounds: %s"
        .formatted(
            base.name(),
            turns.get(base).size(),
            eachMeasure(measure -> Math.round(cost(base, measure).mean())));
  }

  public String describeAdded(Contender contender, Contender base) {
    return "%s adds: clock %s%%, thread %s%%; us a tick: %s"
        .formatted(
            contender.name(),
            addedPercent(contender, base, Measure.CLOCK),
            addedPercent(contender, base, Measure.THREAD),
            eachMeasure(measure -> added(contender, base, measure)));
  }

  private static String eachMeasure(Function<Measure, Object> figure) {
    return Stream.of(Measure.values())
        .map(measure -> measure.name().toLowerCase(Locale.ROOT) + " " + figure.apply(measure))
        .collect(Collectors.joining(", "));
  }
}
