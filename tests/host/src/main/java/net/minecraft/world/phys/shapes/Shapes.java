package net.minecraft.world.phys.shapes;

import aperioculos.host.Srg;
import java.util.List;
import net.minecraft.world.phys.AABB;

public final class Shapes {
  private static final VoxelShape NOTHING = new VoxelShape(List.of());
  private static final VoxelShape CUBE = box(0, 0, 0, 1, 1, 1);

  private Shapes() {}

  @Srg("m_83040_")
  public static VoxelShape empty() {
    return NOTHING;
  }

  @Srg("m_83144_")
  public static VoxelShape block() {
    return CUBE;
  }

  @Srg("m_83048_")
  public static VoxelShape box(double x1, double y1, double z1, double x2, double y2, double z2) {
    return new VoxelShape(List.of(new AABB(x1, y1, z1, x2, y2, z2)));
  }
}
