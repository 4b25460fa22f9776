package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.List;

/** The config values that the bridge acts on, named as in the file. */
public record Values(
    Hearing hearing,
    Sound sound,
    VanillaIntegration vanillaIntegration,
    Performance performance,
    Logging logging) {
  public record Hearing(double defaultHearingMultiplier, int vibrationAttractionDurationTicks) {}

  public record Sound(List<Object> soundRanges) {}

  public record VanillaIntegration(
      boolean overrideVanillaHasLineOfSight,
      boolean gateTargetAcquisition,
      boolean disableVanillaTargetGoals) {}

  public record Performance(int visionScanRateTicks) {}

  public record Logging(
      boolean enableDebugLogging,
      boolean logVisionEvents,
      boolean logVibrationEvents,
      boolean logCapabilityOperations,
      boolean logCacheOperations,
      boolean logPerformanceMetrics,
      int logSamplingRate) {}
}
