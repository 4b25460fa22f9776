package net.minecraft.world.phys.shapes;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.Rays;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

public class VoxelShape {
  private final List<AABB> boxes;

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
    return isEmpty() ? null : Rays.hit(boxes, cell, from, to);
  }
}
