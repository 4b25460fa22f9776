package aperioculos.e2e.vanilla.rivals;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Smoke mods take back a clear answer. Here smoke fills x > 2, and the hook also asks our API. */
@Mixin(LivingEntity.class)
abstract class Smoke {
  @Inject(method = "m_142582_", at = @At("RETURN"), cancellable = true, remap = false, require = 1)
  private void hide(Entity target, CallbackInfoReturnable<Boolean> callback) {
    if (callback.getReturnValueZ()
        && (target.getX() > 2
            || !AperiOculosAPI.canSee((LivingEntity) (Object) this, (LivingEntity) target))) {
      callback.setReturnValue(false);
    }
  }
}
