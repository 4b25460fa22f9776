package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.mirror.SightHooks;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Takes the blocks out of the game's ray while {@link SightHooks} asks other mods. */
@Mixin(ClipContext.class)
abstract class ClipContextMixin {
  @Inject(method = "getBlockShape", at = @At("HEAD"), cancellable = true)
  private void aperioculos$ignoreBlock(CallbackInfoReturnable<VoxelShape> callback) {
    if (SightHooks.isAsking()) {
      callback.setReturnValue(Shapes.empty());
    }
  }
}
