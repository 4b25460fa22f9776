package io.github.Sorcery_Dynasties.aperioculos.game;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.resources.ResourceLocation;

/** The ids of senses: the engine's own, and those that mods have named. */
public final class SenseIds {
  public static final ResourceLocation SHARED = new ResourceLocation(Platform.MOD_ID, "shared");
  public static final ResourceLocation COMMAND = new ResourceLocation(Platform.MOD_ID, "command");

  private static final List<ResourceLocation> BUILT_IN =
      Stream.of(Wire.Sense.values())
          .map(
              sense -> new ResourceLocation(Platform.MOD_ID, sense.name().toLowerCase(Locale.ROOT)))
          .toList();

  /** The engine keeps them for as long as the process runs. */
  private static final Set<ResourceLocation> OTHERS = new HashSet<>(Set.of(COMMAND));

  private SenseIds() {}

  public static ResourceLocation of(Wire.Sense sense) {
    return BUILT_IN.get(sense.ordinal());
  }

  /** Any other sense counts as hearing: it gives a place, and no sight of the target. */
  public static Wire.Sense nearestBuiltIn(ResourceLocation id) {
    return isBuiltIn(id) ? Wire.Sense.values()[BUILT_IN.indexOf(id)] : Wire.Sense.HEARING;
  }

  public static boolean isBuiltIn(ResourceLocation id) {
    return BUILT_IN.contains(id);
  }

  /** Whether the engine has room for this id. If so, it keeps its place. */
  public static synchronized boolean admit(ResourceLocation id) {
    return isBuiltIn(id)
        || id.equals(SHARED)
        || OTHERS.contains(id)
        || OTHERS.size() < Wire.Codes.MAX_OTHER_SENSES && OTHERS.add(id);
  }
}
