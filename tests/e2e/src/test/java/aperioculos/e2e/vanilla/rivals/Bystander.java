package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Another mod's mixin that has nothing to do with sight. */
@Mixin(LivingEntity.class)
abstract class Bystander {
  @Inject(method = "m_21153_", at = @At("HEAD"), remap = false, require = 1)
  private void healthSet(CallbackInfo callback) {}
}
