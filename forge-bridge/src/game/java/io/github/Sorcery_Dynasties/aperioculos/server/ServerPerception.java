package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.level.EngineLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.reduced.ReducedLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Perception on one server, from its start to its stop. The mod outlives many of these. */
public final class ServerPerception {
  private static final Logger LOGGER = LoggerFactory.getLogger(ServerPerception.class);

  private static final int CONFIG_POLL_TICKS = 20;
  private static final int FAILURES_BEFORE_REDUCED_MODE = 3;
  private static final int FAILURE_MEMORY_TICKS = 6000;

  private final MinecraftServer server;
  private final PerceptionRuntime runtime;
  private final ActiveConfig config;
  private final OverrideAudit overrideAudit;
  private final Deque<Integer> failureTicks = new ArrayDeque<>();
  private final PerceptionDemand demand;
  private final TickWorker worker;
  private final TickTimer timer = new TickTimer();

  /** Replaced, never changed: other threads read it, and listeners may unload a level. */
  private volatile LevelPerception[] levels = {};

  private volatile boolean tagsChanged;

  ServerPerception(MinecraftServer server, PerceptionRuntime runtime) {
    this.server = server;
    this.runtime = runtime;
    config = runtime.config();
    overrideAudit = new OverrideAudit(config);
    demand = new PerceptionDemand(runtime);
    worker = new TickWorker(config);
    demand.wakeIfWanted();
  }

  public PerceptionDemand demand() {
    return demand;
  }

  public OverrideAudit overrideAudit() {
    return overrideAudit;
  }

  public List<LevelPerception> levels() {
    return List.of(levels);
  }

  public TickTimer timer() {
    return timer;
  }

  /** Reads the config file again, and returns what was wrong with it. Only between questions. */
  public ActiveConfig.Outcome reload() {
    return reload(config.file().read());
  }

  private ActiveConfig.Outcome reload(ConfigFile.Contents contents) {
    ActiveConfig.Outcome outcome = config.reload(contents);
    if (outcome.error() == null) {
      configureLevels();
    }
    return outcome;
  }

  public void load(ServerLevel level) {
    if (level.getServer() == server && server.isSameThread() && LevelPerception.of(level) == null) {
      var perception = new LevelPerception(level, this, runtime);
      ((ServerLevelExtension) level).aperioculos$setPerception(perception);
      levels =
          Stream.concat(Stream.of(levels), Stream.of(perception)).toArray(LevelPerception[]::new);
    }
  }

  public void unload(ServerLevel level) {
    LevelPerception perception = LevelPerception.of(level);
    if (perception != null) {
      ((ServerLevelExtension) level).aperioculos$setPerception(null);
      levels =
          Stream.of(levels).filter(other -> other != perception).toArray(LevelPerception[]::new);
      perception.close();
    }
  }

  public void tagsChanged() {
    tagsChanged = true;
  }

  public void died(LivingEntity entity) {
    for (LevelPerception perception : levels) {
      perception.died(entity);
    }
  }

  /** Edits apply here, between one tick's perception and the next. */
  public void tickBegins() {
    ConfigFile.Contents edit = config.file().takeEdit();
    if (edit != null) {
      reload(edit);
    }
    if (tagsChanged) {
      configureLevels();
    }
  }

  /** The level perceives what has happened so far, while the server goes on with its tick. */
  public void levelTicked(LevelPerception perception) {
    if (server.isSameThread() && hasWork()) {
      long start = System.nanoTime();
      perception.beginTick(server.getTickCount());
      timer.add(System.nanoTime() - start);
    }
  }

  public void tickEnds() {
    int now = server.getTickCount();
    if (hasWork()) {
      for (LevelPerception perception : levels) {
        finishTick(perception, now);
      }
    }
    timer.tickEnded();
    demand.tickEnded();
    if ((now + 1) % CONFIG_POLL_TICKS == 0) {
      config.file().startPoll();
    }
    runtime.debugLog().tickEnded(this, now);
  }

  /** While perception sleeps, it only looks after the mirror and for a use, at the scans' ticks. */
  private boolean hasWork() {
    if (demand.isAwake()) {
      return true;
    }
    boolean isScan =
        server.getTickCount() % config.values().performance().visionScanRateTicks() == 0;
    if (isScan) {
      demand.wakeIfWanted();
    }
    return isScan;
  }

  private void finishTick(LevelPerception perception, int now) {
    long start = System.nanoTime();
    // Other mods may leave out a level's tick, or run it on another thread.
    perception.beginTick(now);
    perception.finishTick();
    timer.add(System.nanoTime() - start);
    perception.reportPercepts();
  }

  void stop() {
    levels().forEach(perception -> unload(perception.level()));
    worker.close();
  }

  LevelBackend open(ServerLevel level) {
    return config.isReduced()
        ? new ReducedLevelBackend(level, config.settings(), runtime.platform())
        : new EngineLevelBackend(level, config.settings(), runtime.platform(), worker);
  }

  void engineFailed(EngineFailure failure) {
    int now = server.getTickCount();
    failureTicks.removeIf(tick -> now - tick > FAILURE_MEMORY_TICKS);
    failureTicks.add(now);
    LOGGER.error(
        "The engine failed, so a level's perception starts afresh. Please report this.", failure);
    if (failureTicks.size() >= FAILURES_BEFORE_REDUCED_MODE && !config.isReduced()) {
      config.fallBackToReducedMode(
          "the engine has failed " + failureTicks.size() + " times in five minutes");
      levels().forEach(LevelPerception::fallBackToReducedMode);
    }
  }

  private void configureLevels() {
    tagsChanged = false;
    for (LevelPerception perception : levels) {
      perception.configure(config.settings());
    }
  }
}
