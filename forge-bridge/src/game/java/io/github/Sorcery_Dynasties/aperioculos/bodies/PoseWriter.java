package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.nio.ByteBuffer;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** Writes where entities are and look, and tells when that takes one into another column. */
final class PoseWriter {
  /** A box that reaches past the next column is so rare that each of its moves is reported. */
  private static final long OVERSIZED = Long.MIN_VALUE;

  private PoseWriter() {}

  /** The game turns a head by writing the field, which no hook sees. */
  static void writeYawIfTurned(LivingEntity entity, ByteBuffer b, int at) {
    if (((LivingEntityExtension) entity).aperioculos$noteYaw(entity.yHeadRot)) {
      Wire.Body.setYaw(b, at, entity.yHeadRot);
    }
  }

  /** Writes the entity's own record. Returns whether its footprint may have changed. */
  static boolean update(LivingEntity entity, ByteBuffer b, int at) {
    write(entity, b, at);
    var extension = (LivingEntityExtension) entity;
    extension.aperioculos$noteYaw(entity.yHeadRot);
    long footprint = footprint(entity.position(), entity.getBoundingBox());
    return extension.aperioculos$noteFootprint(footprint) || footprint == OVERSIZED;
  }

  /** Alone, this suits a record that is only lent to the entity. */
  static void write(LivingEntity entity, ByteBuffer b, int at) {
    Wire.Body.setYaw(b, at, entity.yHeadRot);
    Wire.Body.setPitch(b, at, entity.getXRot());
    Wire.Body.setEyeHeight(b, at, entity.getEyeHeight());
    writePlace(entity.position(), entity.getBoundingBox(), b, at);
  }

  private static void writePlace(Vec3 feet, AABB box, ByteBuffer b, int at) {
    Wire.Body.setFeetX(b, at, feet.x);
    Wire.Body.setFeetY(b, at, feet.y);
    Wire.Body.setFeetZ(b, at, feet.z);
    Wire.Body.setBoxMinX(b, at, box.minX);
    Wire.Body.setBoxMinY(b, at, box.minY);
    Wire.Body.setBoxMinZ(b, at, box.minZ);
    Wire.Body.setBoxMaxX(b, at, box.maxX);
    Wire.Body.setBoxMaxY(b, at, box.maxY);
    Wire.Body.setBoxMaxZ(b, at, box.maxZ);
  }

  /** The column under the feet, and a bit for each side on which the box is in the next column. */
  private static long footprint(Vec3 feet, AABB box) {
    int x = Mth.floor(feet.x);
    int z = Mth.floor(feet.z);
    int west = columnsBetween(Mth.floor(box.minX), x);
    int east = columnsBetween(x, Mth.floor(box.maxX));
    int north = columnsBetween(Mth.floor(box.minZ), z);
    int south = columnsBetween(z, Mth.floor(box.maxZ));
    if ((west | east | north | south) >>> 1 != 0) {
      return OVERSIZED;
    }
    return ChunkPos.asLong(side(x, west, east), side(z, north, south));
  }

  private static int columnsBetween(int low, int high) {
    return (high >> Wire.Codes.COLUMN_BITS) - (low >> Wire.Codes.COLUMN_BITS);
  }

  private static int side(int block, int before, int after) {
    return block >> Wire.Codes.COLUMN_BITS << 2 | before << 1 | after;
  }
}
