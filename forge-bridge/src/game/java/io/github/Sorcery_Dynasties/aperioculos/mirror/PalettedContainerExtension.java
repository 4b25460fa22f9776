package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.util.List;

/** Added to every container of blocks, which otherwise knows neither its position nor its level. */
public interface PalettedContainerExtension {
  /** Immutable. There can be several, since some mods use one section in several places. */
  List<SectionWatch> aperioculos$watches();

  void aperioculos$setWatches(List<SectionWatch> watches);
}
