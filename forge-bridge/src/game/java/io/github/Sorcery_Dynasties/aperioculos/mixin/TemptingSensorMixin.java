package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import net.minecraft.world.entity.ai.sensing.TemptingSensor;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Marks a brain's search for somebody who holds food. */
@Mixin(TemptingSensor.class)
abstract class TemptingSensorMixin {
  @Shadow @Final private static TargetingConditions TEMPT_TARGETING;

  @Inject(method = "<init>*", at = @At("RETURN"))
  private void aperioculos$created(CallbackInfo callback) {
    ((TargetingConditionsExtension) TEMPT_TARGETING)
        .aperioculos$setPurpose(TargetingConditionsExtension.Purpose.REACTION);
  }
}
