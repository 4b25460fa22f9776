package aperioculos.gametest.timing;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** A mean, and half the width of its 95% interval. */
public record Estimate(double mean, double margin) {
  /** The share left out at each end: a burst of another process spoils a few rounds badly. */
  private static final double TRIM = 0.1;

  private static final double NORMAL_QUANTILE = 1.96;

  /** The trimmed mean, with Tukey and McLaughlin's interval. */
  public static Estimate of(DoubleStream samples) {
    double[] sorted = samples.sorted().toArray();
    int count = sorted.length;
    int cut = (int) (TRIM * count);
    int kept = count - 2 * cut;
    double[] clamped =
        Arrays.stream(sorted)
            .map(sample -> Math.max(sorted[cut], Math.min(sorted[count - 1 - cut], sample)))
            .toArray();
    double centre = Arrays.stream(clamped).sum() / count;
    double squares = Arrays.stream(clamped).map(sample -> Math.pow(sample - centre, 2)).sum();
    return new Estimate(
        Arrays.stream(sorted, cut, count - cut).sum() / kept,
        studentQuantile(kept - 1) * Math.sqrt(squares / kept / (kept - 1)));
  }

  /** Within 1% of the tables from five degrees of freedom on. */
  private static double studentQuantile(double degrees) {
    return NORMAL_QUANTILE + 2.37 / degrees + 2.82 / (degrees * degrees);
  }

  public Estimate times(double factor) {
    return new Estimate(mean * factor, margin * factor);
  }

  /** With the range that the ends of the two intervals give. */
  public String ratioTo(Estimate divisor) {
    if (divisor.mean + divisor.margin <= 0) {
      return "none, as the divisor is below zero";
    }
    double least = (mean - margin) / (divisor.mean + divisor.margin);
    if (divisor.mean <= divisor.margin) {
      return String.format(Locale.ROOT, "at least %.1f", least);
    }
    double most = (mean + margin) / (divisor.mean - divisor.margin);
    return String.format(Locale.ROOT, "%.1f (%.1f to %.1f)", mean / divisor.mean, least, most);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%+.1f +- %.1f", mean, margin);
  }
}
