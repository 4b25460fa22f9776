package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.item.ArmorItem;

/** Has the engine read a config, and check its names against the running game. */
public final class EngineConfigReader {
  private record Report(@Nullable String error, List<String> warnings, ConfigValues config) {}

  private EngineConfigReader() {}

  public static Settings read(byte[] text, Consumer<String> warnings)
      throws InvalidConfigException {
    byte[] names = Json.bytes(knownNames());
    Report report;
    try {
      report =
          Json.parse(
              Native.checkConfig(ConfigFile.NAME.getBytes(StandardCharsets.UTF_8), text, names),
              Report.class);
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
    if (report.error() != null) {
      throw new InvalidConfigException(report.error());
    }
    report.warnings().forEach(warnings);
    return new Settings(
        text,
        report.config(),
        kind -> traits(text, kind),
        (observer, target) -> watches(text, observer, target));
  }

  /** The tail of a {@code Kind} record. */
  public static byte[] describe(EntityKind kind) {
    record Described(Identity identity, @Nullable String profile) {}
    return Json.bytes(new Described(kind.identity(), kind.profile()));
  }

  private static EntityTraits traits(byte[] text, EntityKind kind) {
    byte[] described = describe(kind);
    try {
      return Json.parse(Native.traits(text, described), EntityTraits.class);
    } catch (IllegalArgumentException badProfile) {
      throw badProfile;
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  private static boolean watches(byte[] text, EntityKind observer, EntityKind target) {
    try {
      return Native.watches(text, describe(observer), describe(target));
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  private static Map<String, List<?>> knownNames() {
    return Map.of(
        "entities", ids(BuiltInRegistries.ENTITY_TYPE),
        "entityTags",
            Stream.concat(tags(BuiltInRegistries.ENTITY_TYPE), Stream.of(EntityKind.UNDEAD_TAG))
                .toList(),
        "gameEvents", ids(BuiltInRegistries.GAME_EVENT),
        "gameEventTags", tags(BuiltInRegistries.GAME_EVENT).toList(),
        "blocks", ids(BuiltInRegistries.BLOCK),
        "blockTags", tags(BuiltInRegistries.BLOCK).toList(),
        "sounds", ids(BuiltInRegistries.SOUND_EVENT),
        "armor", armor());
  }

  private static List<Map<String, String>> armor() {
    return BuiltInRegistries.ITEM.stream()
        .filter(ArmorItem.class::isInstance)
        .map(
            item ->
                Map.of(
                    "item", BuiltInRegistries.ITEM.getKey(item).toString(),
                    "material", materialOf((ArmorItem) item)))
        .toList();
  }

  /** Armour that nobody wears must not stop a start, and a mod's material is that mod's code. */
  private static String materialOf(ArmorItem piece) {
    try {
      return String.valueOf(piece.getMaterial().getName());
    } catch (RuntimeException unnamed) {
      return "";
    }
  }

  private static List<String> ids(Registry<?> registry) {
    return registry.keySet().stream().map(ResourceLocation::toString).sorted().toList();
  }

  private static Stream<String> tags(Registry<?> registry) {
    return Identity.names(registry.getTagNames()).sorted();
  }
}
