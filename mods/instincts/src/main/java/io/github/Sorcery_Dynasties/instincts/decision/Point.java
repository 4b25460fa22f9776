package io.github.Sorcery_Dynasties.instincts.decision;

/** A position or a direction, in blocks. */
public record Point(double x, double y, double z) {
  public static final Point ZERO = new Point(0, 0, 0);

  public double distanceTo(Point other) {
    double dx = x - other.x;
    double dy = y - other.y;
    double dz = z - other.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** The level direction to the other point, in radians. */
  public double bearingTo(Point other) {
    return Math.atan2(other.z - z, other.x - x);
  }

  /** The point that lies this far off on the level. */
  public Point offset(double bearing, double blocks) {
    return new Point(x + Math.cos(bearing) * blocks, y, z + Math.sin(bearing) * blocks);
  }
}
