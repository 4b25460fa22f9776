package net.minecraft.world.phys;

import aperioculos.host.Srg;
import aperioculos.host.world.Rays;
import java.util.List;
import java.util.Optional;
import net.minecraft.core.Direction;

public class AABB {
  @Srg("f_82288_")
  public final double minX;

  @Srg("f_82289_")
  public final double minY;

  @Srg("f_82290_")
  public final double minZ;

  @Srg("f_82291_")
  public final double maxX;

  @Srg("f_82292_")
  public final double maxY;

  @Srg("f_82293_")
  public final double maxZ;

  public AABB(double x1, double y1, double z1, double x2, double y2, double z2) {
    minX = Math.min(x1, x2);
    minY = Math.min(y1, y2);
    minZ = Math.min(z1, z2);
    maxX = Math.max(x1, x2);
    maxY = Math.max(y1, y2);
    maxZ = Math.max(z1, z2);
  }

  public AABB(Vec3 a, Vec3 b) {
    this(a.x, a.y, a.z, b.x, b.y, b.z);
  }

  @Srg("m_82340_")
  public double min(Direction.Axis axis) {
    return axis == Direction.Axis.X ? minX : axis == Direction.Axis.Y ? minY : minZ;
  }

  @Srg("m_82374_")
  public double max(Direction.Axis axis) {
    return axis == Direction.Axis.X ? maxX : axis == Direction.Axis.Y ? maxY : maxZ;
  }

  @Srg("m_82362_")
  public double getXsize() {
    return maxX - minX;
  }

  @Srg("m_82376_")
  public double getYsize() {
    return maxY - minY;
  }

  @Srg("m_82385_")
  public double getZsize() {
    return maxZ - minZ;
  }

  @Srg("m_82386_")
  public AABB move(double dx, double dy, double dz) {
    return new AABB(minX + dx, minY + dy, minZ + dz, maxX + dx, maxY + dy, maxZ + dz);
  }

  @Srg("m_82400_")
  public AABB inflate(double by) {
    return new AABB(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
  }

  @Srg("m_82381_")
  public boolean intersects(AABB other) {
    return minX < other.maxX
        && other.minX < maxX
        && minY < other.maxY
        && other.minY < maxY
        && minZ < other.maxZ
        && other.minZ < maxZ;
  }

  @Srg("m_82393_")
  public boolean contains(double x, double y, double z) {
    return minX <= x && x < maxX && minY <= y && y < maxY && minZ <= z && z < maxZ;
  }

  @Srg("m_82390_")
  public boolean contains(Vec3 point) {
    return contains(point.x, point.y, point.z);
  }

  /** Where the segment enters the box; nowhere if it starts inside. */
  @Srg("m_82371_")
  public Optional<Vec3> clip(Vec3 from, Vec3 to) {
    Vec3 delta = to.subtract(from);
    double entry = Rays.entry(this, from, delta);
    return entry < 1 ? Optional.of(from.add(delta.scale(entry))) : Optional.empty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AABB box && corners().equals(box.corners());
  }

  @Override
  public int hashCode() {
    return corners().hashCode();
  }

  @Override
  public String toString() {
    return "AABB" + corners();
  }

  private List<Vec3> corners() {
    return List.of(new Vec3(minX, minY, minZ), new Vec3(maxX, maxY, maxZ));
  }

  @Srg("m_82406_")
  public AABB deflate(double by) {
    return inflate(-by);
  }

  @Srg("m_82367_")
  public AABB minmax(AABB other) {
    return new AABB(
        Math.min(minX, other.minX),
        Math.min(minY, other.minY),
        Math.min(minZ, other.minZ),
        Math.max(maxX, other.maxX),
        Math.max(maxY, other.maxY),
        Math.max(maxZ, other.maxZ));
  }
}
