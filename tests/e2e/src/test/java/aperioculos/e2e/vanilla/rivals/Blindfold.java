package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Another mod's mixin that takes away every line of sight, and is applied after ours. */
@Mixin(value = LivingEntity.class, priority = 2000)
abstract class Blindfold {
  @Inject(method = "m_142582_", at = @At("HEAD"), cancellable = true, remap = false, require = 1)
  private void blind(Entity target, CallbackInfoReturnable<Boolean> callback) {
    callback.setReturnValue(false);
  }
}
