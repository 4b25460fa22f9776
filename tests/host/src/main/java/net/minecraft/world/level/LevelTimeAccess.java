package net.minecraft.world.level;

import aperioculos.host.Srg;

public interface LevelTimeAccess extends LevelReader {
  @Srg("m_8044_")
  long dayTime();

  @Srg("m_46941_")
  default int getMoonPhase() {
    return (int) Math.floorMod(dayTime() / 24_000, 8L);
  }
}
