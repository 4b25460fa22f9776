package aperioculos.e2e.vanilla.rivals;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import org.spongepowered.asm.mixin.Mixin;

/** Another mod's mixin that gives levels a ray of their own, which meets a hull at z = 3. */
@Mixin(Level.class)
abstract class Hulls implements BlockGetter {
  @Override
  public BlockHitResult clip(ClipContext ray) {
    return ray.getFrom().z < 3 == ray.getTo().z < 3
        ? new BlockHitResult(HitResult.Type.MISS, ray.getTo(), BlockPos.ZERO, false)
        : new BlockHitResult(HitResult.Type.BLOCK, ray.getTo(), new BlockPos(0, 2, 3), false);
  }
}
