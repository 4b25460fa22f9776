package io.github.Sorcery_Dynasties.aperioculos.mixin.forge;

import io.github.Sorcery_Dynasties.aperioculos.forge.EventPoster;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.common.ForgeHooks;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Guards the listeners of {@code LivingVisibilityEvent} when it is perception that asks. */
@Mixin(value = ForgeHooks.class, remap = false)
abstract class ForgeHooksMixin {
  @Inject(method = "getEntityVisibilityMultiplier", at = @At("HEAD"), cancellable = true)
  private static void aperioculos$guardListeners(
      LivingEntity target,
      Entity observer,
      double multiplier,
      CallbackInfoReturnable<Double> callback) {
    LevelPerception perception = LevelPerception.of(target.level());
    if (perception != null && perception.isAnswering()) {
      callback.setReturnValue(EventPoster.visibility(target, observer, multiplier));
    }
  }
}
