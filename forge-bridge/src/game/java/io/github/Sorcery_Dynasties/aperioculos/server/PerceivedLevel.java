package io.github.Sorcery_Dynasties.aperioculos.server;

import javax.annotation.Nullable;

/** Added to every server level, so that hooks find its perception without a look-up. */
public interface PerceivedLevel {
  @Nullable
  LevelPerception aperioculos$perception();

  void aperioculos$setPerception(@Nullable LevelPerception perception);
}
