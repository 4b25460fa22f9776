package io.github.Sorcery_Dynasties.aperioculos.vanilla;

/** Added to {@code TargetingConditions}, which serve fleeing, looking and fighting on as well. */
public interface TargetSearch {
  /** While this is set, the conditions choose a new target and so answer to {@link TargetGate}. */
  void aperioculos$setSearching(boolean searching);
}
