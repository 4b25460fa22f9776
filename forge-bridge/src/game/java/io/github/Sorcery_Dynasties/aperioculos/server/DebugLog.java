package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;
import java.util.Locale;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The config's {@code [logging]} keys. While they are off, no message is built. */
public final class DebugLog {
  private static final Logger LOGGER = LoggerFactory.getLogger(DebugLog.class);

  private static final int REPORT_TICKS = 200;

  private final ActiveConfig config;
  private long eventCount;

  DebugLog(ActiveConfig config) {
    this.config = config;
  }

  /** NaN stands for a reset. */
  public void hearingSet(LivingEntity entity, double multiplier) {
    ConfigValues.Logging logging = config.values().logging();
    if (logging.enableDebugLogging() && logging.logCapabilityOperations()) {
      LOGGER.info(
          "Hearing multiplier of {}: {}",
          name(entity),
          Double.isNaN(multiplier) ? "reset" : multiplier);
    }
  }

  boolean isOn() {
    return config.values().logging().enableDebugLogging();
  }

  void spotted(LivingEntity observer, LivingEntity target) {
    ConfigValues.Logging logging = config.values().logging();
    if (logging.enableDebugLogging() && logging.logVisionEvents() && isSampled(logging)) {
      LOGGER.info("{} spotted {}", name(observer), name(target));
    }
  }

  void heard(
      LivingEntity listener,
      ResourceLocation soundId,
      Vec3 position,
      double distance,
      double range) {
    ConfigValues.Logging logging = config.values().logging();
    if (logging.enableDebugLogging() && logging.logVibrationEvents() && isSampled(logging)) {
      LOGGER.info(
          "{} heard {} at {}, {} of {} blocks away",
          name(listener),
          soundId,
          position,
          rounded(distance),
          rounded(range));
    }
  }

  void tickEnded(ServerPerception server, int now) {
    if (now % REPORT_TICKS != 0 || !isOn()) {
      return;
    }
    ConfigValues.Logging logging = config.values().logging();
    if (logging.logPerformanceMetrics()) {
      LOGGER.info(
          "Perception took {} ms a tick, and {} ms at most",
          rounded(server.timer().meanMillis()),
          rounded(server.timer().longestMillis()));
    }
    if (logging.logCacheOperations()) {
      for (LevelPerception perception : server.levels()) {
        LOGGER.info(
            "Cache and mirror of {}: {}",
            perception.level().dimension().location(),
            perception.stats());
      }
    }
  }

  private boolean isSampled(ConfigValues.Logging logging) {
    return eventCount++ % logging.logSamplingRate() == 0;
  }

  /** Not its display name, which is a user's text. */
  private static String name(Entity entity) {
    return EntityType.getKey(entity.getType()) + "#" + entity.getId();
  }

  private static String rounded(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }
}
