package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.List;
import javax.annotation.Nullable;

/** Added to every living entity: what it keeps whether or not it is in a level. */
public interface Perceiver {
  /** A mod's override, as TOML. */
  @Nullable
  String aperioculos$profile();

  void aperioculos$setProfile(@Nullable String profile);

  /** Memories that the engine does not hold, as the mob has just been loaded or hidden. */
  @Nullable
  List<KnownTarget> aperioculos$dormantMemories();

  void aperioculos$setDormantMemories(@Nullable List<KnownTarget> memories);
}
