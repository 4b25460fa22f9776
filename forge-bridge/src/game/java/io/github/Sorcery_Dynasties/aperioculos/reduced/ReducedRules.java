package io.github.Sorcery_Dynasties.aperioculos.reduced;

import com.google.common.primitives.Doubles;
import io.github.Sorcery_Dynasties.aperioculos.settings.Conditions;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigSubject;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;
import io.github.Sorcery_Dynasties.aperioculos.settings.EntityTraits;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Selector;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.util.List;
import java.util.function.Consumer;

/** A config as reduced mode applies it. */
public final class ReducedRules {
  /** In blocks, for sight and sound alike. */
  static final double MAX_RANGE = 2048;

  /** An entry written {@code selector = number}. */
  record Range(Selector selector, double blocks) {
    static Range parse(String entry) {
      String[] parts = entry.split("=", 2);
      Double blocks = parts.length == 2 ? Doubles.tryParse(parts[1].strip()) : null;
      if (blocks == null || blocks.isNaN()) {
        throw new IllegalArgumentException("expected \"id = number\"");
      }
      return new Range(Selector.parse(parts[0], false), blocks);
    }
  }

  final List<Selector> monitoredGameEvents;
  final List<Range> customAttractionRanges;
  final List<ArmorName> silentArmorMaterials;
  final ConfigValues values;
  private final List<Selector> nightVisionEntities;
  private final List<Selector> blindEntities;
  private final List<Selector> deafEntities;
  private final List<Selector> vanillaGoalsWhitelist;

  /** Reduced mode can't honour a profile, so it leaves the AI of these mobs alone. */
  private final List<Selector> profiledEntities;

  ReducedRules(byte[] text, Consumer<String> warnings) throws InvalidConfigException {
    var file = new TomlValues(text, warnings);
    // There is no faster ray to answer hasLineOfSight with, and played sounds are not heard.
    file.override("vanillaIntegration.overrideVanillaHasLineOfSight", false);
    file.override("sound.soundRanges", List.of());
    // No awareness is kept.
    file.override("vanillaIntegration.acquireAt", "sight");
    // Here darkness hides outright, which would blind mobs that graded sight only hinders.
    if (Boolean.TRUE.equals(file.given("gradedSight.enabled"))) {
      file.override("vanillaIntegration.gateTargetAcquisition", false);
    }
    values = ConfigValues.read(file);
    ConfigValues.Hearing hearing = values.hearing();
    monitoredGameEvents = selectors(hearing.monitoredGameEvents());
    customAttractionRanges = hearing.customAttractionRanges().stream().map(Range::parse).toList();
    silentArmorMaterials = hearing.silentArmorMaterials().stream().map(ArmorName::parse).toList();
    nightVisionEntities = selectors(values.vision().nightVisionEntities());
    blindEntities = selectors(values.vision().blindEntities());
    deafEntities = selectors(hearing.deafEntities());
    vanillaGoalsWhitelist = selectors(values.vanillaIntegration().vanillaGoalsWhitelist());
    profiledEntities = selectors(file.entitiesInTables("profile", "entities"));
  }

  /** Reduced mode's {@link ConfigReader}. Its scans look only for players. */
  public static Settings read(byte[] text, Consumer<String> warnings)
      throws InvalidConfigException {
    var rules = new ReducedRules(text, warnings);
    return new Settings(
        text,
        rules.values,
        Conditions.NONE,
        rules::traits,
        (observer, target) -> target.identity().id().equals("minecraft:player"));
  }

  private EntityTraits traits(ConfigSubject kind) {
    Identity identity = kind.identity();
    return new EntityTraits(
        kind.profile() != null || Selector.anyMatches(profiledEntities, identity),
        Selector.anyMatches(blindEntities, identity),
        Selector.anyMatches(deafEntities, identity),
        Selector.anyMatches(nightVisionEntities, identity),
        Selector.anyMatches(vanillaGoalsWhitelist, identity));
  }

  private static List<Selector> selectors(List<String> entries) {
    return entries.stream().map(entry -> Selector.parse(entry, true)).toList();
  }
}
