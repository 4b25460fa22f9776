package net.minecraft.core;

import aperioculos.host.Srg;

public enum Direction {
  DOWN(0, -1, 0),
  UP(0, 1, 0),
  NORTH(0, 0, -1),
  SOUTH(0, 0, 1),
  WEST(-1, 0, 0),
  EAST(1, 0, 0);
  private final Vec3i step;

  Direction(int x, int y, int z) {
    step = new Vec3i(x, y, z);
  }

  @Srg("m_122429_")
  public int getStepX() {
    return step.getX();
  }

  @Srg("m_122430_")
  public int getStepY() {
    return step.getY();
  }

  @Srg("m_122431_")
  public int getStepZ() {
    return step.getZ();
  }

  public enum Axis {
    X,
    Y,
    Z
  }
}
