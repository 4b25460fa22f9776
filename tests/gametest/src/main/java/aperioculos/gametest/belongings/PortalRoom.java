package aperioculos.gametest.belongings;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** A closed room that fills one chunk, with a portal that leads to the other dimension's room. */
record PortalRoom(ServerLevel level, BlockPos corner) {
  static PortalRoom overworld(MinecraftServer server) {
    return new PortalRoom(server.overworld(), new BlockPos(2048, 70, 2048));
  }

  static PortalRoom nether(MinecraftServer server) {
    return new PortalRoom(server.getLevel(Level.NETHER), new BlockPos(256, 70, 256));
  }

  void build() {
    fill(0, 0, 0, 15, 5, 15, Blocks.GLOWSTONE);
    fill(1, 1, 1, 14, 4, 14, Blocks.AIR);
    fill(6, 0, 1, 9, 4, 1, Blocks.OBSIDIAN);
    fill(7, 1, 1, 8, 3, 1, Blocks.NETHER_PORTAL);
  }

  Vec3 middle() {
    return Vec3.atBottomCenterOf(corner.offset(8, 1, 9));
  }

  Vec3 portal() {
    return Vec3.atBottomCenterOf(corner.offset(8, 1, 1));
  }

  void keepLoaded(boolean isKept) {
    var chunk = new ChunkPos(corner);
    level.setChunkForced(chunk.x, chunk.z, isKept);
  }

  boolean isReady() {
    return level.isPositionEntityTicking(corner)
        && level.areEntitiesLoaded(ChunkPos.asLong(corner));
  }

  /** Also those that a loaded chunk holds without ticking them. */
  <T extends Entity> List<T> entities(Class<T> type) {
    return level.getEntitiesOfClass(type, new AABB(corner, corner.offset(16, 6, 16)));
  }

  private void fill(int x1, int y1, int z1, int x2, int y2, int z2, Block block) {
    BlockPos.betweenClosed(corner.offset(x1, y1, z1), corner.offset(x2, y2, z2))
        .forEach(
            pos ->
                level.setBlock(
                    pos,
                    block.defaultBlockState(),
                    Block.UPDATE_CLIENTS | Block.UPDATE_KNOWN_SHAPE));
  }
}
