package net.minecraft.world.level.material;

import aperioculos.host.Srg;

public class Fluid {
  private final FluidState state;

  Fluid(FluidState state) {
    this.state = state;
  }

  @Srg("m_76145_")
  public final FluidState defaultFluidState() {
    return state;
  }
}
