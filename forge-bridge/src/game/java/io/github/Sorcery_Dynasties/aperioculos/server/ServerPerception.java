package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.AperiOculos;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/** Perception on one server, from its start to its stop. The mod outlives many of these. */
public final class ServerPerception {
  private static final int CONFIG_POLL_TICKS = 20;
  private static final int FAILURES_BEFORE_REDUCED_MODE = 3;
  private static final int FAILURE_MEMORY_TICKS = 6000;

  @Nullable private static volatile ServerPerception current;

  private final MinecraftServer server;
  private final Deque<Integer> failureTicks = new ArrayDeque<>();
  private final TickTimer timer = new TickTimer();

  /** Replaced, never changed: other threads read it, and listeners may unload a level. */
  private volatile LevelPerception[] levels = {};

  private volatile boolean tagsChanged;

  private ServerPerception(MinecraftServer server) {
    this.server = server;
  }

  /** Null unless a server is running in this process. */
  @Nullable
  public static ServerPerception current() {
    return current;
  }

  /** Also finds the server's level behind a level of the client, in single player. */
  @Nullable
  public static LevelPerception behind(Level level) {
    ServerPerception running = current;
    if (running == null || !level.isClientSide()) {
      return LevelPerception.of(level);
    }
    for (LevelPerception perception : running.levels) {
      if (perception.level().dimension() == level.dimension()) {
        return perception;
      }
    }
    return null;
  }

  public static void start(MinecraftServer server) {
    stop();
    ActiveConfig.start(true);
    current = new ServerPerception(server);
  }

  /** Also runs after a crash or a failed start. */
  public static void stop() {
    ServerPerception stopping = current;
    if (stopping != null) {
      current = null;
      ModErrors.forgetAll();
      for (LevelPerception perception : stopping.levels) {
        stopping.unload(perception.level());
      }
    }
  }

  public List<LevelPerception> levels() {
    return List.of(levels);
  }

  public TickTimer timer() {
    return timer;
  }

  /** Reads the config file again, and returns what was wrong with it. Only between questions. */
  public ActiveConfig.Outcome reload() {
    return reload(ActiveConfig.file().read());
  }

  private ActiveConfig.Outcome reload(ConfigFile.Contents contents) {
    ActiveConfig.Outcome outcome = ActiveConfig.reload(contents);
    if (outcome.error() == null) {
      configureLevels();
    }
    return outcome;
  }

  public void load(ServerLevel level) {
    if (level.getServer() == server && server.isSameThread() && LevelPerception.of(level) == null) {
      var perception = new LevelPerception(this, level);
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

  public void tick() {
    int now = server.getTickCount();
    ConfigFile.Contents edit = ActiveConfig.file().takeEdit();
    if (edit != null) {
      reload(edit);
    }
    if ((now + 1) % CONFIG_POLL_TICKS == 0) {
      ActiveConfig.file().startPoll();
    }
    if (tagsChanged) {
      configureLevels();
    }
    long spent = 0;
    for (LevelPerception perception : levels) {
      if (perception.skipsIdleTick()) {
        continue;
      }
      long start = System.nanoTime();
      perception.tick(now);
      spent += System.nanoTime() - start;
      perception.postEvents();
    }
    timer.record(spent);
    DebugLog.tickEnded(this, now);
  }

  LevelBackend open(ServerLevel level) {
    return ActiveConfig.backend().open(level, ActiveConfig.settings());
  }

  void engineFailed(EngineFailure failure) {
    int now = server.getTickCount();
    failureTicks.removeIf(tick -> now - tick > FAILURE_MEMORY_TICKS);
    failureTicks.add(now);
    AperiOculos.LOGGER.error(
        "The engine failed, so a level's perception starts afresh. Please report this.", failure);
    if (failureTicks.size() >= FAILURES_BEFORE_REDUCED_MODE && !ActiveConfig.isReduced()) {
      ActiveConfig.reduce(
          "the engine has failed " + failureTicks.size() + " times in five minutes");
      levels().forEach(LevelPerception::fallBackToReducedMode);
    }
  }

  private void configureLevels() {
    tagsChanged = false;
    for (LevelPerception perception : levels) {
      perception.configure(ActiveConfig.settings());
    }
  }
}
