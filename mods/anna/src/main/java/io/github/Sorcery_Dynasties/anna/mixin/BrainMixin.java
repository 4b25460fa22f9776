package io.github.Sorcery_Dynasties.anna.mixin;

import io.github.Sorcery_Dynasties.anna.guard.Guards;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.Brain;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Skips the brain of a guard, such as a villager or a piglin. Forge has no event for that. */
@Mixin(Brain.class)
abstract class BrainMixin {
  @Inject(method = "tick", at = @At("HEAD"), cancellable = true, require = 1)
  private void anna$skipTick(ServerLevel level, LivingEntity owner, CallbackInfo callback) {
    if (Guards.isGuard(owner)) {
      callback.cancel();
    }
  }
}
