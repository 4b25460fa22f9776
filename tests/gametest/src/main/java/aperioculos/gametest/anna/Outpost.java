package aperioculos.gametest.anna;

import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;

/** A platform far from all else, in a chunk that a test loads and unloads. */
record Outpost(ServerLevel level) {
  private static final BlockPos MIDDLE = new BlockPos(-4008, 200, -4008);
  private static final ChunkPos CHUNK = new ChunkPos(MIDDLE);

  Vec3 middle() {
    return Vec3.atBottomCenterOf(MIDDLE);
  }

  BlockPos block(int east) {
    return MIDDLE.east(east);
  }

  String coordinates(int east) {
    return block(east).toShortString().replace(",", "");
  }

  Script load(Script script) {
    return script
        .then(() -> level.setChunkForced(CHUNK.x, CHUNK.z, true))
        .then(
            () ->
                BlockPos.betweenClosed(MIDDLE.offset(-6, -1, -6), MIDDLE.offset(6, -1, 6))
                    .forEach(pos -> level.setBlockAndUpdate(pos, Blocks.STONE.defaultBlockState())))
        .within(
            Script.PATIENTLY,
            "the outpost loaded",
            () -> level.isPositionEntityTicking(MIDDLE) && level.areEntitiesLoaded(CHUNK.toLong()));
  }

  Script unload(Script script) {
    return script
        .then(this::release)
        .within(
            Script.PATIENTLY,
            "the outpost unloaded",
            () -> !level.areEntitiesLoaded(CHUNK.toLong()));
  }

  void release() {
    level.setChunkForced(CHUNK.x, CHUNK.z, false);
  }
}
