package net.minecraft.world.level.block;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Its shape depends on who asks, although it does not claim a dynamic shape. */
public class LiquidBlock extends Block {
  @Srg("f_54690_")
  public static final VoxelShape STABLE_SHAPE = Shapes.box(0, 0, 0, 1, 0.5, 1);

  private final FluidState fluid;

  @HostOnly
  public LiquidBlock(FluidState fluid) {
    super(false);
    this.fluid = fluid;
  }

  @Override
  public FluidState getFluidState(BlockState state) {
    return fluid;
  }

  @Override
  public VoxelShape getCollisionShape(
      BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
    if (!context.isAbove(STABLE_SHAPE, pos, true) || !state.facts().has("level=0")) {
      return Shapes.empty();
    }
    return context.canStandOnFluid(level.getFluidState(pos.above()), fluid)
        ? STABLE_SHAPE
        : Shapes.empty();
  }
}
