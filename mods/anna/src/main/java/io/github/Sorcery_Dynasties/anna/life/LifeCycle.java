package io.github.Sorcery_Dynasties.anna.life;

import javax.annotation.Nullable;

/** Decides which Anna is the true one, and when she returns. It knows nothing of the game. */
final class LifeCycle {
  static final int RETURN_TICKS = 100;

  enum Phase {
    NEVER_SUMMONED,
    ALIVE,
    DEAD,
    DISMISSED
  }

  /** Where the true one is when an Anna asks to join. */
  enum Original {
    LOADED,
    UNLOADED_ELSEWHERE,
    /** She was unloaded here, is changing dimension, or has been removed. */
    EXPECTED
  }

  private Phase phase;

  /** Her latest stamp while she is alive. */
  @Nullable private Stamp stamp;

  private int ticksAbsent;

  LifeCycle() {
    this(Phase.NEVER_SUMMONED, null, 0);
  }

  LifeCycle(Phase phase, @Nullable Stamp stamp, int ticksAbsent) {
    this.phase = phase;
    this.stamp = stamp;
    this.ticksAbsent = ticksAbsent;
  }

  Phase phase() {
    return phase;
  }

  @Nullable
  Stamp stamp() {
    return stamp;
  }

  int ticksAbsent() {
    return ticksAbsent;
  }

  /** Whether she is alive or on her way back. */
  boolean exists() {
    return phase == Phase.ALIVE || phase == Phase.DEAD;
  }

  /**
   * Whether an Anna may join a level.
   *
   * @param candidate null for one who has never lived
   */
  boolean admits(@Nullable Stamp candidate, Original original) {
    return switch (phase) {
      case NEVER_SUMMONED -> true;
      case ALIVE ->
          candidate != null
              && switch (original) {
                case LOADED -> false;
                // She does not age there, so a copy can be as new as she is.
                case UNLOADED_ELSEWHERE -> candidate.isAsNewAs(stamp.aged());
                case EXPECTED -> candidate.isAsNewAs(stamp);
              };
      case DEAD -> false;
      case DISMISSED -> candidate == null;
    };
  }

  void onSeen(Stamp latest) {
    enter(Phase.ALIVE, latest);
  }

  void onDeath() {
    enter(Phase.DEAD, null);
  }

  void onDismissal() {
    enter(Phase.DISMISSED, null);
  }

  /**
   * Passes a tick in which she is in no level, and says whether she must now be brought back.
   *
   * @param mayBeUnloaded whether she may merely be in a chunk that is not loaded
   */
  boolean tickAbsent(boolean mayBeUnloaded) {
    boolean isGone = phase == Phase.DEAD || phase == Phase.ALIVE && !mayBeUnloaded;
    ticksAbsent = isGone ? ticksAbsent + 1 : 0;
    return ticksAbsent > RETURN_TICKS;
  }

  /** Starts a new life, which makes extras of all who lived before. */
  Stamp beginReturn() {
    enter(Phase.ALIVE, Stamp.newLife());
    return stamp;
  }

  private void enter(Phase next, @Nullable Stamp latest) {
    phase = next;
    stamp = latest;
    ticksAbsent = 0;
  }
}
