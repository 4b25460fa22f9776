package aperioculos.gametest.timing;

/** What a {@link Comparison} records of each tick. */
public enum Measure {
  /** The whole tick by the clock, so with waiting for workers. It needs a quiet machine. */
  CLOCK,

  /** The server thread's processor time in the whole tick: the sum of the next five. */
  THREAD,

  /** What the script does before the levels tick, such as footsteps. */
  SCRIPT,

  /** The overworld's tick up to its first living entity: blocks, chunks and packets. */
  CHUNKS,

  /** The rest of the overworld's tick: the mobs, and the hooks in them. */
  MOBS,

  /** The players' connections. */
  PLAYERS,

  /** The other levels, and the listeners at both ends of the server's and the levels' ticks. */
  ENDS,

  /** The script, the mobs and the ends: all but the noisy phases in which perception is idle. */
  WORKING,
  /** The processor time of Aperi Oculos's worker threads. */
  POOL
}
