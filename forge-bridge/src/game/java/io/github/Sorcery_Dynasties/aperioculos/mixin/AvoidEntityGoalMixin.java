package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import net.minecraft.world.entity.ai.goal.AvoidEntityGoal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Marks the search for somebody to flee from. */
@Mixin(AvoidEntityGoal.class)
abstract class AvoidEntityGoalMixin {
  @Shadow @Final private TargetingConditions avoidEntityTargeting;

  @Inject(method = "<init>*", at = @At("RETURN"))
  private void aperioculos$created(CallbackInfo callback) {
    ((TargetingConditionsExtension) avoidEntityTargeting)
        .aperioculos$setPurpose(TargetingConditionsExtension.Purpose.REACTION);
  }
}
