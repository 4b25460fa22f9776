package net.minecraft.world.phys;

import aperioculos.host.Srg;
import java.util.Objects;
import net.minecraft.core.Direction;
import net.minecraft.core.Position;
import net.minecraft.core.Vec3i;

public class Vec3 implements Position {
  @Srg("f_82478_")
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  @Srg("f_82479_")
  public final double x;

  @Srg("f_82480_")
  public final double y;

  @Srg("f_82481_")
  public final double z;

  public Vec3(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  @Srg("m_82512_")
  public static Vec3 atCenterOf(Vec3i cell) {
    return new Vec3(cell.getX() + 0.5, cell.getY() + 0.5, cell.getZ() + 0.5);
  }

  @Srg("m_82539_")
  public static Vec3 atBottomCenterOf(Vec3i cell) {
    return new Vec3(cell.getX() + 0.5, cell.getY(), cell.getZ() + 0.5);
  }

  @Override
  public final double x() {
    return x;
  }

  @Override
  public final double y() {
    return y;
  }

  @Override
  public final double z() {
    return z;
  }

  @Srg("m_82507_")
  public double get(Direction.Axis axis) {
    return axis == Direction.Axis.X ? x : axis == Direction.Axis.Y ? y : z;
  }

  @Srg("m_82520_")
  public Vec3 add(double dx, double dy, double dz) {
    return new Vec3(x + dx, y + dy, z + dz);
  }

  @Srg("m_82549_")
  public Vec3 add(Vec3 other) {
    return add(other.x, other.y, other.z);
  }

  @Srg("m_82546_")
  public Vec3 subtract(Vec3 other) {
    return add(-other.x, -other.y, -other.z);
  }

  @Srg("m_82490_")
  public Vec3 scale(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  @Srg("m_82537_")
  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  @Srg("m_82526_")
  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  @Srg("m_82556_")
  public double lengthSqr() {
    return dot(this);
  }

  @Srg("m_82553_")
  public double length() {
    return Math.sqrt(lengthSqr());
  }

  @Srg("m_165924_")
  public double horizontalDistance() {
    return Math.sqrt(x * x + z * z);
  }

  /** Vectors shorter than 1e-4 have no direction. */
  @Srg("m_82541_")
  public Vec3 normalize() {
    double length = length();
    return length < 1e-4 ? ZERO : new Vec3(x / length, y / length, z / length);
  }

  @Srg("m_82557_")
  public double distanceToSqr(Vec3 other) {
    return subtract(other).lengthSqr();
  }

  @Srg("m_82554_")
  public double distanceTo(Vec3 other) {
    return subtract(other).length();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Vec3 v
        && Double.compare(x, v.x) == 0
        && Double.compare(y, v.y) == 0
        && Double.compare(z, v.z) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(x, y, z);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ", " + z + ")";
  }

  @Srg("m_82542_")
  public Vec3 multiply(double byX, double byY, double byZ) {
    return new Vec3(x * byX, y * byY, z * byZ);
  }
}
