package io.github.Sorcery_Dynasties.aperioculos.server;

import javax.annotation.Nullable;

/** Added to every server level, so that hooks find its perception without a look-up. */
public interface ServerLevelExtension {
  @Nullable
  LevelPerception aperioculos$perception();

  void aperioculos$setPerception(@Nullable LevelPerception perception);
}
