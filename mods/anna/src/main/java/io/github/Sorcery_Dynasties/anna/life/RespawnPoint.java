package io.github.Sorcery_Dynasties.anna.life;

import io.github.Sorcery_Dynasties.anna.Content;
import java.util.Optional;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.PlayerRespawnLogic;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.entity.vehicle.DismountHelper;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.levelgen.Heightmap;
import net.minecraft.world.phys.Vec3;

/** Where she returns. */
record RespawnPoint(ServerLevel level, Vec3 position) {
  /** Beside her bed by the rules for a player, or else at the world spawn. */
  static RespawnPoint find(MinecraftServer server, Optional<GlobalPos> bed) {
    return bed.flatMap(head -> beside(server.getLevel(head.dimension()), head.pos()))
        .orElseGet(() -> new RespawnPoint(server.overworld(), worldSpawn(server.overworld())));
  }

  private static Optional<RespawnPoint> beside(@Nullable ServerLevel level, BlockPos bed) {
    if (level == null || !(level.getBlockState(bed).getBlock() instanceof BedBlock)) {
      return Optional.empty();
    }
    return Player.findRespawnPositionAndUseSpawnBlock(level, bed, 0, false, false)
        .map(position -> new RespawnPoint(level, position));
  }

  /** The spawn itself may be in rock, in the air or under lava. */
  private static Vec3 worldSpawn(ServerLevel level) {
    BlockPos spawn = level.getSharedSpawnPos();
    if (level.getFluidState(spawn).isEmpty()) {
      Vec3 exact = DismountHelper.findSafeDismountLocation(Content.ANNA.get(), level, spawn, true);
      if (exact != null) {
        return exact;
      }
    }
    BlockPos ground = PlayerRespawnLogic.getSpawnPosInChunk(level, new ChunkPos(spawn));
    return Vec3.atBottomCenterOf(
        ground != null ? ground : level.getHeightmapPos(Heightmap.Types.MOTION_BLOCKING, spawn));
  }
}
