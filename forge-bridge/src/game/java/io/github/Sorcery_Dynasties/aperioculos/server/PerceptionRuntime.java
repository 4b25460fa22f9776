package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.bodies.OwnProfiles;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import java.util.function.UnaryOperator;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/**
 * The mod's objects, which outlive any number of servers. {@link #get} is the one static reference,
 * for the static API, the command and the mixins.
 */
public final class PerceptionRuntime {
  private static PerceptionRuntime instance;

  private final Platform platform;
  private final ActiveConfig config;
  private final PerceptSink events;
  private final PerceptSink triggers;
  private final DebugLog debugLog;
  @Nullable private volatile ServerPerception server;
  private volatile boolean isUsedByFunction;

  private PerceptionRuntime(
      Platform platform, ActiveConfig config, PerceptSink events, PerceptSink triggers) {
    this.platform = platform;
    this.config = config;
    this.events = events;
    this.triggers = triggers;
    debugLog = new DebugLog(config);
  }

  /** Called once, as the mod is constructed. */
  public static PerceptionRuntime install(
      Platform platform, ActiveConfig config, PerceptSink events, PerceptSink triggers) {
    instance = new PerceptionRuntime(platform, config, events, triggers);
    return instance;
  }

  public static PerceptionRuntime get() {
    return instance;
  }

  /**
   * Changes an entity's profiles, by a profile's text or by taking one off.
   *
   * @throws IllegalArgumentException if the engine would refuse that profile, or the result
   */
  public void changeProfiles(
      LivingEntity entity, @Nullable String added, UnaryOperator<OwnProfiles> change) {
    config.traits(EntityKind.of(entity, added));
    OwnProfiles.change(
        entity,
        before -> {
          OwnProfiles after = change.apply(before);
          config.traits(EntityKind.of(entity, after.merged()));
          return after;
        });
  }

  public Platform platform() {
    return platform;
  }

  public ActiveConfig config() {
    return config;
  }

  public DebugLog debugLog() {
    return debugLog;
  }

  PerceptSink events() {
    return events;
  }

  PerceptSink triggers() {
    return triggers;
  }

  /** A data pack's function holds our command. Packs load before their server starts. */
  public void noteUseByFunction() {
    isUsedByFunction = true;
  }

  boolean isUsedByFunction() {
    return isUsedByFunction;
  }

  /** Null unless a server is running in this process. */
  @Nullable
  public ServerPerception server() {
    return server;
  }

  /** Also finds the server's level behind a level of the client, in single player. */
  @Nullable
  public LevelPerception findLevel(Level level) {
    ServerPerception running = server;
    if (running == null || !level.isClientSide()) {
      return LevelPerception.of(level);
    }
    for (LevelPerception perception : running.levels()) {
      if (perception.level().dimension() == level.dimension()) {
        return perception;
      }
    }
    return null;
  }

  public void serverStarting(MinecraftServer starting) {
    serverStopped();
    config.serverStarting();
    server = new ServerPerception(starting, this);
  }

  /** Also runs after a crash or a failed start. */
  public void serverStopped() {
    ServerPerception stopped = server;
    if (stopped != null) {
      server = null;
      stopped.stop();
      isUsedByFunction = false;
      events.serverStopped();
      triggers.serverStopped();
      ModErrors.forgetAll();
    }
  }
}
