package aperioculos.e2e.vanilla.rivals.lithium;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Overwrite;

/** An optimiser's mixin that overwrites the ray where the game declares it. Right in open air. */
@Mixin(BlockGetter.class)
interface FasterRay {
  @Overwrite(remap = false)
  default BlockHitResult m_45547_(ClipContext ray) {
    return new BlockHitResult(HitResult.Type.MISS, ray.getTo(), BlockPos.ZERO, false);
  }
}
