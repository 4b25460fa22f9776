package io.github.Sorcery_Dynasties.aperioculos.mirror;

import javax.annotation.Nullable;

/** Added to every chunk section, which otherwise knows neither its position nor its level. */
public interface Watchable {
  /** The first of a chain, since some mods use one section in several places. */
  @Nullable
  SectionWatch aperioculos$watch();

  void aperioculos$setWatch(@Nullable SectionWatch first);
}
