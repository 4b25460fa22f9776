package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.AperiOculos;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;
import java.util.Locale;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.eventbus.api.Event;

/** The config's {@code [logging]} keys. While they are off, no message is built. */
public final class DebugLog {
  private static final int REPORT_TICKS = 200;

  private static long eventCount;

  private DebugLog() {}

  /** NaN stands for a reset. */
  public static void hearingSet(LivingEntity entity, double multiplier) {
    ConfigValues.Logging logging = ActiveConfig.settings().values().logging();
    if (logging.enableDebugLogging() && logging.logCapabilityOperations()) {
      AperiOculos.LOGGER.info(
          "Hearing multiplier of {}: {}",
          name(entity),
          Double.isNaN(multiplier) ? "reset" : multiplier);
    }
  }

  static boolean isOn() {
    return ActiveConfig.settings().values().logging().enableDebugLogging();
  }

  static void posting(Event event) {
    ConfigValues.Logging logging = ActiveConfig.settings().values().logging();
    if (event instanceof TargetSpottedEvent spotted
        && logging.logVisionEvents()
        && isSampled(logging)) {
      AperiOculos.LOGGER.info(
          "{} spotted {}", name(spotted.getObserver()), name(spotted.getTarget()));
    } else if (event instanceof VibrationPerceivedEvent heard
        && logging.logVibrationEvents()
        && isSampled(logging)) {
      AperiOculos.LOGGER.info(
          "{} heard {} at {}, {} of {} blocks away",
          name(heard.getListener()),
          heard.getSoundId(),
          heard.getSourcePos(),
          rounded(heard.getActualDistance()),
          rounded(heard.getEffectiveRange()));
    }
  }

  static void tickEnded(ServerPerception server, int now) {
    if (now % REPORT_TICKS != 0 || !isOn()) {
      return;
    }
    ConfigValues.Logging logging = ActiveConfig.settings().values().logging();
    if (logging.logPerformanceMetrics()) {
      AperiOculos.LOGGER.info(
          "Perception took {} ms a tick, and {} ms at most",
          rounded(server.timer().meanMillis()),
          rounded(server.timer().longestMillis()));
    }
    if (logging.logCacheOperations()) {
      for (LevelPerception perception : server.levels()) {
        AperiOculos.LOGGER.info(
            "Cache and mirror of {}: {}",
            perception.level().dimension().location(),
            perception.ask(LevelBackend::stats));
      }
    }
  }

  private static boolean isSampled(ConfigValues.Logging logging) {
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
