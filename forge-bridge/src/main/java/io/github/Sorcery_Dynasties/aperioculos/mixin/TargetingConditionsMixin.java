package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetSearch;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Sifts each candidate, so that an unseen one does not shield a seen one further off. */
@Mixin(TargetingConditions.class)
abstract class TargetingConditionsMixin implements TargetSearch {
  @Unique private boolean aperioculos$searching;

  @Override
  public final void aperioculos$setSearching(boolean searching) {
    aperioculos$searching = searching;
  }

  @Inject(
      method = {"test", "m_26885_"},
      at = @At("RETURN"),
      cancellable = true,
      remap = false,
      require = 1)
  private void aperioculos$gate(
      LivingEntity seeker, LivingEntity candidate, CallbackInfoReturnable<Boolean> callback) {
    if (aperioculos$searching
        && callback.getReturnValueZ()
        && seeker != null
        && !TargetGate.admitsForGoal(seeker, candidate)) {
      callback.setReturnValue(false);
    }
  }
}
