package net.minecraft.core;

import aperioculos.host.Srg;
import java.util.stream.Stream;
import net.minecraft.util.Mth;
import net.minecraft.world.phys.Vec3;

public class BlockPos extends Vec3i {
  @Srg("f_121853_")
  public static final BlockPos ZERO = new BlockPos(0, 0, 0);

  public BlockPos(int x, int y, int z) {
    super(x, y, z);
  }

  @Srg("m_274561_")
  public static BlockPos containing(double x, double y, double z) {
    return new BlockPos(Mth.floor(x), Mth.floor(y), Mth.floor(z));
  }

  @Srg("m_274446_")
  public static BlockPos containing(Position position) {
    return containing(position.x(), position.y(), position.z());
  }

  /** From the top: 26 bits of x, 26 of z and 12 of y. */
  @Srg("m_121882_")
  public static long asLong(int x, int y, int z) {
    return (long) x << 38 | (z & 0x3FFFFFFL) << 12 | y & 0xFFF;
  }

  @Srg("m_121878_")
  public long asLong() {
    return asLong(getX(), getY(), getZ());
  }

  @Srg("m_122022_")
  public static BlockPos of(long packed) {
    return new BlockPos(
        (int) (packed >> 38), (int) (packed << 52 >> 52), (int) (packed << 26 >> 38));
  }

  @Srg("m_7918_")
  public BlockPos offset(int dx, int dy, int dz) {
    return new BlockPos(getX() + dx, getY() + dy, getZ() + dz);
  }

  @Srg("m_121945_")
  public BlockPos relative(Direction side) {
    return offset(side.getStepX(), side.getStepY(), side.getStepZ());
  }

  @Srg("m_7494_")
  public BlockPos above() {
    return offset(0, 1, 0);
  }

  @Srg("m_6630_")
  public BlockPos above(int blocks) {
    return offset(0, blocks, 0);
  }

  @Srg("m_7495_")
  public BlockPos below() {
    return offset(0, -1, 0);
  }

  @Srg("m_7949_")
  public BlockPos immutable() {
    return this;
  }

  @Srg("m_252807_")
  public Vec3 getCenter() {
    return Vec3.atCenterOf(this);
  }

  public static class MutableBlockPos extends BlockPos {
    public MutableBlockPos() {
      this(0, 0, 0);
    }

    public MutableBlockPos(int x, int y, int z) {
      super(x, y, z);
    }

    @Srg("m_122178_")
    public MutableBlockPos set(int x, int y, int z) {
      this.x = x;
      this.y = y;
      this.z = z;
      return this;
    }

    @Srg("m_122169_")
    public MutableBlockPos set(double x, double y, double z) {
      return set(Mth.floor(x), Mth.floor(y), Mth.floor(z));
    }

    @Srg("m_122190_")
    public MutableBlockPos set(Vec3i other) {
      return set(other.getX(), other.getY(), other.getZ());
    }

    @Override
    public BlockPos immutable() {
      return offset(0, 0, 0);
    }
  }

  @Srg("m_121990_")
  public static Stream<BlockPos> betweenClosedStream(BlockPos corner, BlockPos opposite) {
    throw new UnsupportedOperationException("The host has no walk over a box of blocks");
  }
}
