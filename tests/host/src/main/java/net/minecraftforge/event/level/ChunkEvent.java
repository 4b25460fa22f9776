package net.minecraftforge.event.level;

import net.minecraft.world.level.chunk.ChunkAccess;
import net.minecraft.world.level.chunk.LevelChunk;

public class ChunkEvent extends LevelEvent {
  private final ChunkAccess chunk;

  public ChunkEvent(ChunkAccess chunk) {
    super(((LevelChunk) chunk).getLevel());
    this.chunk = chunk;
  }

  public ChunkAccess getChunk() {
    return chunk;
  }

  public static class Load extends ChunkEvent {
    public Load(ChunkAccess chunk, boolean generated) {
      super(chunk);
    }
  }

  public static class Unload extends ChunkEvent {
    public Unload(ChunkAccess chunk) {
      super(chunk);
    }
  }
}
