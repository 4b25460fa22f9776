package aperioculos.bench;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.phys.AABB;

/**
 * The baseline's ray: a flat walk over palette sections that allocates nothing, keeps its chunk and
 * section between cells, and reads no cell of an empty section.
 */
final class JavaRays {
  private static final double SLACK = 1e-7;

  private final ServerLevel level;
  private final int lowestSection;
  private final BlockPos.MutableBlockPos cell = new BlockPos.MutableBlockPos();
  private double fromX;
  private double fromY;
  private double fromZ;
  private double deltaX;
  private double deltaY;
  private double deltaZ;

  JavaRays(ServerLevel level) {
    this.level = level;
    lowestSection = level.getMinSection();
  }

  boolean isClear(double x0, double y0, double z0, double x1, double y1, double z1) {
    fromX = x0;
    fromY = y0;
    fromZ = z0;
    deltaX = x1 - x0;
    deltaY = y1 - y0;
    deltaZ = z1 - z0;
    double startX = x0 - SLACK * deltaX;
    double startY = y0 - SLACK * deltaY;
    double startZ = z0 - SLACK * deltaZ;
    double lengthX = x1 + SLACK * deltaX - startX;
    double lengthY = y1 + SLACK * deltaY - startY;
    double lengthZ = z1 + SLACK * deltaZ - startZ;
    int x = Mth.floor(startX);
    int y = Mth.floor(startY);
    int z = Mth.floor(startZ);
    int stepX = lengthX > 0 ? 1 : -1;
    int stepY = lengthY > 0 ? 1 : -1;
    int stepZ = lengthZ > 0 ? 1 : -1;
    double strideX = 1 / Math.abs(lengthX);
    double strideY = 1 / Math.abs(lengthY);
    double strideZ = 1 / Math.abs(lengthZ);
    double nextX = firstCrossing(lengthX, strideX, startX - x);
    double nextY = firstCrossing(lengthY, strideY, startY - y);
    double nextZ = firstCrossing(lengthZ, strideZ, startZ - z);
    int chunkX = Integer.MAX_VALUE;
    int chunkZ = 0;
    int sectionY = 0;
    LevelChunkSection[] column = null;
    LevelChunkSection section = null;
    while (true) {
      boolean isNewChunk = x >> 4 != chunkX || z >> 4 != chunkZ;
      if (isNewChunk) {
        chunkX = x >> 4;
        chunkZ = z >> 4;
        LevelChunk chunk = level.getChunkSource().getChunkNow(chunkX, chunkZ);
        if (chunk == null) {
          return false;
        }
        column = chunk.getSections();
      }
      if (isNewChunk || y >> 4 != sectionY) {
        sectionY = y >> 4;
        int index = sectionY - lowestSection;
        boolean hasBlocks = index >= 0 && index < column.length && !column[index].hasOnlyAir();
        section = hasBlocks ? column[index] : null;
      }
      if (section != null) {
        BlockState state = section.getBlockState(x & 15, y & 15, z & 15);
        if (!state.isAir() && hits(state, x, y, z)) {
          return false;
        }
      }
      if (nextX > 1 && nextY > 1 && nextZ > 1) {
        return true;
      } else if (nextX < nextY && nextX < nextZ) {
        x += stepX;
        nextX += strideX;
      } else if (nextY < nextZ) {
        y += stepY;
        nextY += strideY;
      } else {
        z += stepZ;
        nextZ += strideZ;
      }
    }
  }

  /** Whether the latest line passes into a box that has been moved by an offset. */
  boolean enters(AABB box, int x, int y, int z) {
    double minX = box.minX + x - fromX;
    double minY = box.minY + y - fromY;
    double minZ = box.minZ + z - fromZ;
    double maxX = box.maxX + x - fromX;
    double maxY = box.maxY + y - fromY;
    double maxZ = box.maxZ + z - fromZ;
    return throughFace(deltaX > 0 ? minX : maxX, deltaX, deltaY, minY, maxY, deltaZ, minZ, maxZ)
        || throughFace(deltaZ > 0 ? minZ : maxZ, deltaZ, deltaX, minX, maxX, deltaY, minY, maxY)
        || throughFace(deltaY > 0 ? minY : maxY, deltaY, deltaZ, minZ, maxZ, deltaX, minX, maxX);
  }

  private static double firstCrossing(double length, double stride, double behind) {
    return length == 0 ? Double.MAX_VALUE : stride * (length > 0 ? 1 - behind : behind);
  }

  private boolean hits(BlockState state, int x, int y, int z) {
    List<AABB> boxes = state.getCollisionShape(level, cell.set(x, y, z)).toAabbs();
    for (int i = 0; i < boxes.size(); i++) {
      AABB box = boxes.get(i);
      if (enters(box, x, y, z)
          || box.contains(
              fromX + deltaX / 1000 - x, fromY + deltaY / 1000 - y, fromZ + deltaZ / 1000 - z)) {
        return true;
      }
    }
    return false;
  }

  private static boolean throughFace(
      double face, double speed, double du, double u0, double u1, double dv, double v0, double v1) {
    double t = face / speed;
    return Math.abs(speed) > SLACK
        && 0 < t
        && t < 1
        && u0 - SLACK < t * du
        && t * du < u1 + SLACK
        && v0 - SLACK < t * dv
        && t * dv < v1 + SLACK;
  }
}
