package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.ai.sensing.Sensing;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Some mods hook a mob's {@code Sensing} instead. This one hides whoever is at x > 2. */
@Mixin(Sensing.class)
abstract class Illusion {
  @Inject(method = "m_148306_", at = @At("HEAD"), cancellable = true, remap = false, require = 1)
  private void hide(Entity target, CallbackInfoReturnable<Boolean> callback) {
    if (target.getX() > 2) {
      callback.setReturnValue(false);
    }
  }
}
