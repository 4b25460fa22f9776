package net.minecraft.world.level.material;

public class FlowingFluid extends Fluid {
  FlowingFluid(FluidState state) {
    super(state);
  }
}
