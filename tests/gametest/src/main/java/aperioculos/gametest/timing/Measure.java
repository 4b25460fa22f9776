package aperioculos.gametest.timing;

/** What a {@link Comparison} records of each tick. */
public enum Measure {
  /** The whole tick by the clock, so with waiting for workers. It needs a quiet machine. */
  CLOCK,

  /** The server thread's processor time in the whole tick: the sum of the next four. */
  THREAD,

  /** What the script does before the levels tick, such as footsteps. */
  SCRIPT,

  /** Up to the end of the overworld's tick: the mobs, and the hooks in them. */
  LEVEL,

  /** The players' connections. */
  PLAYERS,

  /** The other levels, and the end of the server's tick. */
  END,

  /** The processor time of Aperi Oculos's worker threads. */
  POOL
}
