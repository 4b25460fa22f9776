package aperioculos.e2e.vanilla.rivals;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** ModernFix hooks the cached, two-argument {@code getCollisionShape}, which no ray calls. */
@Mixin(BlockBehaviour.BlockStateBase.class)
abstract class LazyShapeCache {
  @Inject(method = "m_60812_", at = @At("HEAD"), remap = false, require = 1)
  private void buildCache(CallbackInfoReturnable<VoxelShape> callback) {}

  /** Tests run under production names, so this gives that method its name in development. */
  public VoxelShape getCollisionShape(BlockGetter level, BlockPos pos) {
    return ((BlockBehaviour.BlockStateBase) (Object) this).getCollisionShape(level, pos);
  }
}
