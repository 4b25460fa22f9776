package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Marks the phantom's search, whose conditions serve nothing else. */
@Mixin(targets = "net.minecraft.world.entity.monster.Phantom$PhantomAttackPlayerTargetGoal")
abstract class PhantomTargetGoalMixin {
  @Shadow @Final private TargetingConditions attackTargeting;

  @Inject(method = "<init>", at = @At("RETURN"))
  private void aperioculos$created(CallbackInfo callback) {
    ((TargetingConditionsExtension) attackTargeting)
        .aperioculos$setPurpose(TargetingConditionsExtension.Purpose.GAME_TARGET);
  }
}
