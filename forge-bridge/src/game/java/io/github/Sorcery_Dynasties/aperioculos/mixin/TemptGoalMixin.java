package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import net.minecraft.world.entity.ai.goal.TemptGoal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Marks the search for somebody who holds food. */
@Mixin(TemptGoal.class)
abstract class TemptGoalMixin {
  @Shadow @Final private TargetingConditions targetingConditions;

  @Inject(method = "<init>*", at = @At("RETURN"))
  private void aperioculos$created(CallbackInfo callback) {
    ((TargetingConditionsExtension) targetingConditions)
        .aperioculos$setPurpose(TargetingConditionsExtension.Purpose.REACTION);
  }
}
