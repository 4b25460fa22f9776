package net.minecraft.world.phys.shapes;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.Rays;
import java.util.List;
import java.util.stream.DoubleStream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

public class VoxelShape {
  private final List<AABB> boxes;
  private final double[][] faces = new double[3][];

  @HostOnly
  public VoxelShape(List<AABB> boxes) {
    this.boxes = List.copyOf(boxes);
  }

  @Srg("m_83281_")
  public boolean isEmpty() {
    return boxes.isEmpty();
  }

  @Srg("m_83299_")
  public List<AABB> toAabbs() {
    return boxes;
  }

  @Srg("m_83297_")
  public double max(Direction.Axis axis) {
    return boxes.stream().mapToDouble(box -> box.max(axis)).max().orElse(Double.NEGATIVE_INFINITY);
  }

  @Srg("m_83216_")
  public VoxelShape move(double dx, double dy, double dz) {
    return new VoxelShape(boxes.stream().map(box -> box.move(dx, dy, dz)).toList());
  }

  /** Null for a miss. */
  @Srg("m_83220_")
  public BlockHitResult clip(Vec3 from, Vec3 to, BlockPos cell) {
    if (isEmpty()) {
      return null;
    }
    Vec3 probe = Rays.probe(from, to).add(-cell.getX(), -cell.getY(), -cell.getZ());
    boolean startsInside =
        findIndex(Direction.Axis.X, probe.x) >= 0
            && findIndex(Direction.Axis.Y, probe.y) >= 0
            && findIndex(Direction.Axis.Z, probe.z) >= 0
            && contains(probe);
    return Rays.hit(boxes, cell, from, to, startsInside);
  }

  /** Which of the slices between the boxes' faces holds a coordinate: -1 before the first. */
  @Srg("m_6595_")
  protected int findIndex(Direction.Axis axis, double at) {
    double[] faces = faces(axis);
    int index = -1;
    while (index + 1 < faces.length && faces[index + 1] <= at) {
      index++;
    }
    return index;
  }

  @HostOnly
  public double[] faces(Direction.Axis axis) {
    if (faces[axis.ordinal()] == null) {
      faces[axis.ordinal()] =
          boxes.stream()
              .flatMapToDouble(box -> DoubleStream.of(box.min(axis), box.max(axis)))
              .distinct()
              .sorted()
              .toArray();
    }
    return faces[axis.ordinal()];
  }

  private boolean contains(Vec3 point) {
    for (AABB box : boxes) {
      if (box.contains(point)) {
        return true;
      }
    }
    return false;
  }
}
