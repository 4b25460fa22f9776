package io.github.Sorcery_Dynasties.aperioculos.reduced;

import com.google.common.primitives.Doubles;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Kind;
import io.github.Sorcery_Dynasties.aperioculos.settings.Traits;
import io.github.Sorcery_Dynasties.aperioculos.settings.Values;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The keys of the config that reduced mode knows. It passes over all others in silence. */
final class Rules {
  /** In blocks, for sight and sound alike. */
  static final double MAX_RANGE = 2048;

  static final double MAX_HEARING_MULTIPLIER = 10;

  /** An entry written {@code selector = number}. */
  record Range(Selector selector, double blocks) {}

  final double viewFieldAngle;
  final int minStealthLightLevel;
  final int maxStealthLightLevel;
  final boolean glowingSeenThroughWalls;
  final double defaultRange;
  final boolean entityOcclusion;
  final double minBlockingVolume;
  final boolean playersBlockVision;
  final List<Selector> monitoredGameEvents;
  final List<Range> customAttractionRanges;
  final List<String> silentArmorMaterials;
  final boolean enableVibrationOcclusion;
  final Values values;
  private final List<Selector> nightVisionEntities;
  private final List<Selector> blindEntities;
  private final List<Selector> deafEntities;
  private final List<Selector> vanillaGoalsWhitelist;

  /** Reduced mode can't honour a profile, so it leaves the AI of these mobs alone. */
  private final List<Selector> profiledEntities;

  Rules(byte[] text, Consumer<String> warnings) throws InvalidConfigException {
    var file = new TomlValues(text, warnings);
    viewFieldAngle = file.number("vision.viewFieldAngle", 0, 360);
    minStealthLightLevel = file.whole("vision.minStealthLightLevel", 0, 15);
    maxStealthLightLevel = file.whole("vision.maxStealthLightLevel", 0, 15);
    nightVisionEntities = entities(file, "vision.nightVisionEntities");
    blindEntities = entities(file, "vision.blindEntities");
    glowingSeenThroughWalls = file.flag("vision.glowingSeenThroughWalls");
    defaultRange = file.number("vision.defaultRange", 0, MAX_RANGE);
    entityOcclusion = file.flag("entityOcclusion.enabled");
    minBlockingVolume = file.number("entityOcclusion.minBlockingVolume", 0, 100);
    playersBlockVision = file.flag("entityOcclusion.playersBlockVision");
    deafEntities = entities(file, "hearing.deafEntities");
    monitoredGameEvents =
        file.list("hearing.monitoredGameEvents", entry -> Selector.parse(entry, false));
    customAttractionRanges = ranges(file, "hearing.customAttractionRanges");
    silentArmorMaterials = file.list("hearing.silentArmorMaterials", Rules::material);
    enableVibrationOcclusion = file.flag("hearing.enableVibrationOcclusion");
    vanillaGoalsWhitelist = entities(file, "vanillaIntegration.vanillaGoalsWhitelist");
    profiledEntities =
        file.listsInTables("profile", "entities", entry -> Selector.parse(entry, true));
    values = values(file);
  }

  Traits traits(Kind kind) {
    Identity identity = kind.identity();
    return new Traits(
        kind.profile() != null || Selector.anyMatches(profiledEntities, identity),
        Selector.anyMatches(blindEntities, identity),
        Selector.anyMatches(deafEntities, identity),
        Selector.anyMatches(nightVisionEntities, identity),
        Selector.anyMatches(vanillaGoalsWhitelist, identity));
  }

  private static Values values(TomlValues file) {
    return new Values(
        new Values.Hearing(
            file.number("hearing.defaultHearingMultiplier", 0, MAX_HEARING_MULTIPLIER),
            file.whole("hearing.vibrationAttractionDurationTicks", 20, 1200)),
        new Values.Sound(List.of()),
        new Values.VanillaIntegration(
            // There is no faster ray to answer hasLineOfSight with.
            false,
            // Here darkness hides outright, which would blind mobs that graded sight only hinders.
            file.flag("vanillaIntegration.gateTargetAcquisition")
                && !file.flag("gradedSight.enabled"),
            file.flag("vanillaIntegration.disableVanillaTargetGoals")),
        new Values.Performance(file.whole("performance.visionScanRateTicks", 1, 100)),
        new Values.Logging(
            file.flag("logging.enableDebugLogging"),
            file.flag("logging.logVisionEvents"),
            file.flag("logging.logVibrationEvents"),
            file.flag("logging.logCapabilityOperations"),
            file.flag("logging.logCacheOperations"),
            file.flag("logging.logPerformanceMetrics"),
            file.whole("logging.logSamplingRate", 1, 1000)));
  }

  private static List<Selector> entities(TomlValues file, String key) {
    return file.list(key, entry -> Selector.parse(entry, true));
  }

  private static List<Range> ranges(TomlValues file, String key) {
    return file.list(
        key,
        entry -> {
          String[] parts = entry.split("=", 2);
          Double blocks = parts.length == 2 ? Doubles.tryParse(parts[1].strip()) : null;
          if (blocks == null || blocks.isNaN()) {
            throw new IllegalArgumentException("expected \"id = number\"");
          }
          return new Range(Selector.parse(parts[0], false), file.clamp(key, blocks, 0, MAX_RANGE));
        });
  }

  private static String material(String entry) {
    if (entry.isBlank()) {
      throw new IllegalArgumentException("an empty name would match all armour");
    }
    return entry.strip().toLowerCase(Locale.ROOT);
  }
}
