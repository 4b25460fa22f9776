package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** A hook that throws. */
@Mixin(LivingEntity.class)
abstract class BrokenSight {
  @Inject(method = "m_142582_", at = @At("HEAD"), remap = false, require = 1)
  private void fail(Entity target, CallbackInfoReturnable<Boolean> callback) {
    throw new IllegalStateException("broken hook");
  }
}
