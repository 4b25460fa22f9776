package net.minecraft.world.level.chunk;

import aperioculos.host.Srg;

public abstract class ChunkSource {
  @Srg("m_62227_")
  public abstract LevelChunk getChunk(int x, int z, boolean load);

  @Srg("m_7131_")
  public abstract LevelChunk getChunkNow(int x, int z);

  @Srg("m_5563_")
  public abstract boolean hasChunk(int x, int z);
}
