package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.LookAtPlayerGoal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Keeps the head, and the cone with it, from turning to somebody who is not perceived. */
@Mixin(LookAtPlayerGoal.class)
abstract class LookAtPlayerGoalMixin {
  @Shadow @Final protected TargetingConditions lookAtContext;
  @Shadow @Final protected Mob mob;
  @Shadow protected Entity lookAt;

  @Inject(method = "<init>*", at = @At("RETURN"))
  private void aperioculos$created(CallbackInfo callback) {
    ((TargetingConditionsExtension) lookAtContext)
        .aperioculos$setPurpose(TargetingConditionsExtension.Purpose.REACTION);
  }

  @Inject(method = "canContinueToUse", at = @At("RETURN"), cancellable = true)
  private void aperioculos$keepsLooking(CallbackInfoReturnable<Boolean> callback) {
    if (callback.getReturnValueZ()
        && lookAt instanceof LivingEntity watched
        && !TargetGate.mayReactTo(mob, watched)) {
      callback.setReturnValue(false);
    }
  }
}
