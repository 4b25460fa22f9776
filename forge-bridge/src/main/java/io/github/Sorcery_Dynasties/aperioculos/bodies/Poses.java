package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.nio.ByteBuffer;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** Writes where entities are and look, and tells when that takes one into other grid columns. */
final class Poses {
  /** No pair of columns has it. */
  private static final long NOWHERE = Long.MIN_VALUE;

  private Poses() {}

  /** The game turns a head by writing the field, which no hook sees. */
  static void writeYawIfTurned(LivingEntity entity, ByteBuffer b, int at) {
    if (((Posed) entity).aperioculos$noteYaw(entity.yHeadRot)) {
      Wire.Body.setYaw(b, at, entity.yHeadRot);
    }
  }

  /** Writes the entity's own record. Returns whether the columns under it may have changed. */
  static boolean update(LivingEntity entity, ByteBuffer b, int at) {
    write(entity, b, at);
    Posed posed = (Posed) entity;
    posed.aperioculos$noteYaw(entity.yHeadRot);
    Vec3 feet = entity.position();
    AABB box = entity.getBoundingBox();
    if (box.minX <= feet.x && feet.x <= box.maxX && box.minZ <= feet.z && feet.z <= box.maxZ) {
      return posed.aperioculos$noteColumns(column(box.minX, box.minZ), column(box.maxX, box.maxZ));
    }
    // The feet count too, but are so seldom outside the box that each such move is reported.
    posed.aperioculos$noteColumns(NOWHERE, NOWHERE);
    return true;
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

  private static long column(double x, double z) {
    return ChunkPos.asLong(
        Mth.floor(x) >> Wire.Codes.GRID_CELL_BITS, Mth.floor(z) >> Wire.Codes.GRID_CELL_BITS);
  }
}
