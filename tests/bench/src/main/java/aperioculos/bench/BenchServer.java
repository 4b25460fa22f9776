package aperioculos.bench;

import aperioculos.gametest.timing.WorkerClock;
import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.IoPool;
import aperioculos.host.world.Terrain;
import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.util.Arrays;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.ChunkPos;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.level.ChunkEvent;
import net.minecraftforge.event.level.LevelEvent;
import net.minecraftforge.event.server.ServerAboutToStartEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;

/**
 * A server on which one load is played again and again, with nobody, the baseline or the mod
 * perceiving. Whole ticks are timed, so nothing that the server thread pays can be left out.
 */
final class BenchServer implements AutoCloseable {
  static final int TICKS = 200;
  private static final int SETTLING_TICKS = 60;
  private static final int SCAN_TICKS = 10;

  private final TestServer server;
  private final ServerLevel level;
  private final List<ChunkPos> chunks;
  private final Workload workload;
  private final EventCounts events = new EventCounts();

  /**
   * Over {@link #TICKS} ticks, with the time of each on the server thread, and the processor time
   * of it and of the workers.
   */
  record Run(
      double[] micros,
      double[] serverCpuMicros,
      double workerCpuMicros,
      long bytes,
      EventCounts.Totals events) {}

  /** {@code coldMicros} are for ten more ticks, which start with nothing mirrored. */
  record ModRun(
      Run run, long scanNanos, long rays, long sections, long mirrorBytes, double[] coldMicros) {}

  BenchServer(Terrain terrain, Load load) {
    Terrain tiled = load.tile(terrain);
    chunks = List.copyOf(tiled.chunks().keySet());
    server = TestServer.with().terrain(tiled).withoutDependantMod().boot();
    level = server.minecraft().overworld();
    stopMod();
    workload = new Workload(server.overworld(), load);
    server.listen(
        TickEvent.ServerTickEvent.class,
        event -> {
          if (event.phase == TickEvent.Phase.START) {
            workload.movePlayers();
          }
        });
    events.listen();
  }

  Run runWithoutPerception() {
    workload.reset();
    server.tick(SETTLING_TICKS);
    return measure();
  }

  Run runBaseline() {
    Runnable stop = new JavaSenses(level).start();
    Run run = runWithoutPerception();
    stop.run();
    return run;
  }

  /** A plain install: nobody listens. */
  Run runModUnwanted(String config) {
    events.stopListening();
    startMod(config);
    Run run = runWithoutPerception();
    stopMod();
    events.listen();
    return run;
  }

  /** The time of the scans while the server thread only waits, and so leaves its core to them. */
  long scanNanosAlone(String config) {
    workload.setPlayersTakeTime(false);
    long nanos = runMod(config).scanNanos();
    workload.setPlayersTakeTime(true);
    return nanos;
  }

  ModRun runMod(String config) {
    workload.reset();
    startMod(config);
    server.tick(SETTLING_TICKS);
    JsonObject before = stats();
    Run run = measure();
    JsonObject after = stats();
    for (ChunkPos chunk : chunks) {
      MinecraftForge.EVENT_BUS.post(
          new ChunkEvent.Unload(level.getChunkSource().getChunkNow(chunk.x, chunk.z)));
    }
    stats();
    var coldMicros = new double[SCAN_TICKS];
    time(coldMicros, new double[SCAN_TICKS]);
    // Every run starts in the same phase of the mod's look at its config, which takes 20 ticks.
    server.tick(SCAN_TICKS);
    stopMod();
    return new ModRun(
        run,
        after.get("scanNanos").getAsLong() - before.get("scanNanos").getAsLong(),
        after.get("rays").getAsLong() - before.get("rays").getAsLong(),
        after.get("sections").getAsLong(),
        after.get("mirrorBytes").getAsLong(),
        coldMicros);
  }

  @Override
  public void close() {
    events.stopListening();
    server.close();
  }

  private Run measure() {
    events.take();
    var micros = new double[TICKS];
    var cpuMicros = new double[TICKS];
    double workerNanos = WorkerClock.nanos();
    long[] threads = tickThreads();
    long bytes = -allocatedBytes(threads);
    time(micros, cpuMicros);
    bytes += allocatedBytes(threads);
    return new Run(
        micros, cpuMicros, (WorkerClock.nanos() - workerNanos) / 1000, bytes, events.take());
  }

  private void time(double[] micros, double[] cpuMicros) {
    for (int tick = 0; tick < micros.length; tick++) {
      // A real server does its disk work in the pause between ticks.
      IoPool.INSTANCE.awaitIdle();
      long cpuStart = EventCounts.THREADS.getCurrentThreadCpuTime();
      long start = System.nanoTime();
      server.minecraft().tickServer(() -> true);
      micros[tick] = (System.nanoTime() - start) / 1000.0;
      cpuMicros[tick] = (EventCounts.THREADS.getCurrentThreadCpuTime() - cpuStart) / 1000.0;
    }
  }

  /** The server thread, and the mod's worker if it has one. */
  private static long[] tickThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread == Thread.currentThread() || thread.getName().startsWith("aperi"))
        .mapToLong(Thread::getId)
        .toArray();
  }

  private static long allocatedBytes(long[] threads) {
    return Arrays.stream(EventCounts.THREADS.getThreadAllocatedBytes(threads))
        .filter(bytes -> bytes > 0)
        .sum();
  }

  private JsonObject stats() {
    return LevelPerception.of(level).stats();
  }

  private void startMod(String config) {
    TestServer.writeConfig(config);
    MinecraftForge.EVENT_BUS.post(new ServerAboutToStartEvent(server.minecraft()));
    for (ServerLevel each : server.minecraft().getAllLevels()) {
      MinecraftForge.EVENT_BUS.post(new LevelEvent.Load(each));
    }
  }

  private void stopMod() {
    MinecraftForge.EVENT_BUS.post(new ServerStoppedEvent(server.minecraft()));
    // Mobs carry their memories over a restart, and every run has to start with none.
    for (Entity entity : level.getAllEntities()) {
      StoredMemories memories = StoredMemories.of(entity);
      if (memories != null) {
        memories.replace(List.of());
      }
    }
  }
}
