package net.minecraft.world.level.material;

import aperioculos.host.Srg;

public class Fluids {
  @Srg("f_76191_")
  public static final Fluid EMPTY = new Fluid(FluidState.NONE);

  @Srg("f_76193_")
  public static final FlowingFluid WATER = new FlowingFluid(FluidState.WATER);

  @Srg("f_76195_")
  public static final FlowingFluid LAVA = new FlowingFluid(FluidState.LAVA);
}
