package net.minecraft.core;

import aperioculos.host.Srg;
import net.minecraft.world.phys.Vec3;

public class Vec3i {
  int x;
  int y;
  int z;

  public Vec3i(int x, int y, int z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  @Srg("m_123341_")
  public int getX() {
    return x;
  }

  @Srg("m_123342_")
  public int getY() {
    return y;
  }

  @Srg("m_123343_")
  public int getZ() {
    return z;
  }

  @Srg("m_123333_")
  public int distManhattan(Vec3i other) {
    return Math.abs(other.getX() - getX())
        + Math.abs(other.getY() - getY())
        + Math.abs(other.getZ() - getZ());
  }

  @Srg("m_123344_")
  public String toShortString() {
    return getX() + ", " + getY() + ", " + getZ();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Vec3i v
        && getX() == v.getX()
        && getY() == v.getY()
        && getZ() == v.getZ();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(BlockPos.asLong(getX(), getY(), getZ()) * 0x9E3779B97F4A7C15L);
  }

  @Override
  public String toString() {
    return "[" + toShortString() + "]";
  }

  @Srg("m_123314_")
  public boolean closerThan(Vec3i other, double distance) {
    return Vec3.atCenterOf(this).distanceToSqr(Vec3.atCenterOf(other)) < distance * distance;
  }
}
