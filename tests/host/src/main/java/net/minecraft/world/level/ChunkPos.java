package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;

public class ChunkPos {
  @Srg("f_45578_")
  public final int x;

  @Srg("f_45579_")
  public final int z;

  public ChunkPos(int x, int z) {
    this.x = x;
    this.z = z;
  }

  public ChunkPos(long packed) {
    this(getX(packed), getZ(packed));
  }

  public ChunkPos(BlockPos pos) {
    this(pos.getX() >> 4, pos.getZ() >> 4);
  }

  @Srg("m_45589_")
  public static long asLong(int x, int z) {
    return (long) z << 32 | Integer.toUnsignedLong(x);
  }

  @Srg("m_45592_")
  public static int getX(long packed) {
    return (int) packed;
  }

  @Srg("m_45602_")
  public static int getZ(long packed) {
    return (int) (packed >> 32);
  }

  @Srg("m_45588_")
  public long toLong() {
    return asLong(x, z);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ChunkPos pos && pos.toLong() == toLong();
  }

  @Override
  public int hashCode() {
    return x * 8191 + z;
  }

  @Override
  public String toString() {
    return "[" + x + ", " + z + "]";
  }

  @Srg("m_151388_")
  public static long asLong(BlockPos pos) {
    return new ChunkPos(pos).toLong();
  }
}
