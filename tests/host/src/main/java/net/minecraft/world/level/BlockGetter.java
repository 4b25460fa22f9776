package net.minecraft.world.level;

import aperioculos.host.Srg;
import aperioculos.host.world.Rays;
import java.util.function.BiFunction;
import java.util.function.Function;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

public interface BlockGetter extends LevelHeightAccessor {
  @Srg("m_7702_")
  BlockEntity getBlockEntity(BlockPos pos);

  @Srg("m_8055_")
  BlockState getBlockState(BlockPos pos);

  @Srg("m_6425_")
  FluidState getFluidState(BlockPos pos);

  @Srg("m_45547_")
  default BlockHitResult clip(ClipContext ray) {
    return traverseBlocks(
        ray.getFrom(),
        ray.getTo(),
        ray,
        (context, cell) ->
            context
                .getBlockShape(getBlockState(cell), this, cell)
                .clip(context.getFrom(), context.getTo(), cell),
        context ->
            new BlockHitResult(
                HitResult.Type.MISS, context.getTo(), BlockPos.containing(context.getTo()), false));
  }

  @Srg("m_151361_")
  static <T, C> T traverseBlocks(
      Vec3 from, Vec3 to, C context, BiFunction<C, BlockPos, T> visit, Function<C, T> onMiss) {
    T answer = Rays.walk(from, to, cell -> visit.apply(context, cell));
    return answer == null ? onMiss.apply(context) : answer;
  }
}
