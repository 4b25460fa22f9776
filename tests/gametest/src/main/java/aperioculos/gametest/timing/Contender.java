package aperioculos.gametest.timing;

/** One side of a {@link Comparison}. It is off before its first turn, and after each. */
public record Contender(String name, Runnable switchOn, Runnable switchOff) {
  /** The server as it is. Two of these make a control, which must show no difference. */
  public static Contender nothing(String name) {
    return new Contender(name, () -> {}, () -> {});
  }
}
