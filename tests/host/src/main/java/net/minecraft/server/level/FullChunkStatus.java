package net.minecraft.server.level;

import aperioculos.host.Srg;

public enum FullChunkStatus {
  INACCESSIBLE,
  FULL,
  BLOCK_TICKING,
  ENTITY_TICKING;

  @Srg("m_287205_")
  public boolean isOrAfter(FullChunkStatus other) {
    return compareTo(other) >= 0;
  }
}
