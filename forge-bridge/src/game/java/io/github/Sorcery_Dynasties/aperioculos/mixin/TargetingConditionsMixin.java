package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Filters each candidate, so that an unseen one does not shield a seen one further off. */
@Mixin(TargetingConditions.class)
abstract class TargetingConditionsMixin implements TargetingConditionsExtension {
  @Unique @Nullable private Purpose aperioculos$purpose;

  @Override
  public final void aperioculos$setPurpose(@Nullable Purpose purpose) {
    aperioculos$purpose = purpose;
  }

  @Inject(method = "test", at = @At("RETURN"), cancellable = true)
  private void aperioculos$gate(
      LivingEntity seeker, LivingEntity candidate, CallbackInfoReturnable<Boolean> callback) {
    if (aperioculos$purpose != null
        && callback.getReturnValueZ()
        && seeker != null
        && !TargetGate.admitsForGoal(aperioculos$purpose, seeker, candidate)) {
      callback.setReturnValue(false);
    }
  }
}
