package net.minecraft.server.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;

/** Only to compile against: the host never makes one. */
public abstract class PlayerRespawnLogic {

  private PlayerRespawnLogic() {}

  @Srg("m_183932_")
  public static BlockPos getSpawnPosInChunk(ServerLevel level, ChunkPos chunk) {
    throw new UnsupportedOperationException("The host has no world spawn");
  }
}
