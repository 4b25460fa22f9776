package io.github.Sorcery_Dynasties.aperioculos.vanilla;

/** What the mod adds to every brain. */
public interface BrainExtension {
  /** Zero for none. The site itself is six loads further away, and seldom in cache. */
  int aperioculos$jobSiteHash();
}
