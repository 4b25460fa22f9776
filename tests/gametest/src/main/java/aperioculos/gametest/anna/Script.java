package aperioculos.gametest.anna;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import net.minecraft.gametest.framework.GameTestAssertException;

/** The steps of one test, which stop at the first that fails. */
class Script {
  /** For what waits on the disk or on the light, as a test server's ticks do not. */
  static final int PATIENTLY = 20_000;

  private final Queue<BooleanSupplier> steps = new ArrayDeque<>();
  private final List<Runnable> everyTick = new ArrayList<>();
  private final Supplier<String> situation;

  Script(Supplier<String> situation) {
    this.situation = situation;
  }

  Script then(Runnable action) {
    steps.add(
        () -> {
          action.run();
          return true;
        });
    return this;
  }

  Script expect(String what, BooleanSupplier holds) {
    return then(() -> check(holds.getAsBoolean(), what));
  }

  Script within(int ticks, String what, BooleanSupplier holds) {
    int[] waited = {0};
    steps.add(
        () -> {
          boolean isMet = holds.getAsBoolean();
          check(isMet || waited[0]++ < ticks, what + " within " + ticks + " ticks");
          return isMet;
        });
    return this;
  }

  Script throughout(int ticks, String what, BooleanSupplier holds) {
    int[] waited = {0};
    steps.add(
        () -> {
          check(holds.getAsBoolean(), what + ", also in tick " + waited[0]);
          return waited[0]++ >= ticks;
        });
    return this;
  }

  Script pause(int ticks) {
    return throughout(ticks, "", () -> true);
  }

  Script fromNowOn(Runnable action) {
    return then(() -> everyTick.add(action));
  }

  void check(boolean holds, String what) {
    if (!holds) {
      throw new GameTestAssertException("Expected " + what + ". " + situation.get());
    }
  }

  /** Whether it has ended. */
  boolean tick() {
    everyTick.forEach(Runnable::run);
    while (!steps.isEmpty() && steps.peek().getAsBoolean()) {
      steps.remove();
    }
    return steps.isEmpty();
  }
}
