package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetSearch;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Marks the search of nearly every goal-driven mob. */
@Mixin(NearestAttackableTargetGoal.class)
abstract class NearestAttackableTargetGoalMixin {
  @Shadow protected TargetingConditions targetConditions;

  @Inject(
      method = {"findTarget", "m_26073_"},
      at = @At("HEAD"),
      remap = false,
      require = 1)
  private void aperioculos$searchBegins(CallbackInfo callback) {
    ((TargetSearch) targetConditions)
        .aperioculos$setSearching(TargetGate.governs((Goal) (Object) this));
  }

  /** Some goals use the same conditions to decide whether to fight on. */
  @Inject(
      method = {"findTarget", "m_26073_"},
      at = @At("RETURN"),
      remap = false,
      require = 1)
  private void aperioculos$searchEnds(CallbackInfo callback) {
    ((TargetSearch) targetConditions).aperioculos$setSearching(false);
  }
}
