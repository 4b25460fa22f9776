package io.github.Sorcery_Dynasties.aperioculos.game;

import java.util.List;

/** All that one mob knows: the most pressing target first, and the newest sound. */
public record Knowledge(List<Memory> memories, List<RememberedSound> sounds) {
  public static final Knowledge NONE = new Knowledge(List.of(), List.of());
}
