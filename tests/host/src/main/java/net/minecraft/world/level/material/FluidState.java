package net.minecraft.world.level.material;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;

/** One instance for each kind of fluid. */
public final class FluidState {
  @HostOnly public static final FluidState NONE = new FluidState();
  @HostOnly public static final FluidState WATER = new FluidState();
  @HostOnly public static final FluidState LAVA = new FluidState();

  private FluidState() {}

  @Srg("m_76178_")
  public boolean isEmpty() {
    return this == NONE;
  }
}
