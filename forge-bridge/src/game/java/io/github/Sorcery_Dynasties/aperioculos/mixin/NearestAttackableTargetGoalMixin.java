package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension.Purpose;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.ai.goal.target.TargetGoal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Marks the search of nearly every goal-driven mob. */
@Mixin(NearestAttackableTargetGoal.class)
abstract class NearestAttackableTargetGoalMixin extends TargetGoal {
  @Shadow protected LivingEntity target;
  @Shadow protected TargetingConditions targetConditions;

  private NearestAttackableTargetGoalMixin() {
    super(null, false);
  }

  @Inject(method = "findTarget", at = @At("HEAD"))
  private void aperioculos$searchBegins(CallbackInfo callback) {
    ((TargetingConditionsExtension) targetConditions)
        .aperioculos$setPurpose(TargetGate.purposeOf(this));
  }

  /** Some goals use the same conditions to decide whether to fight on. */
  @Inject(method = "findTarget", at = @At("RETURN"))
  private void aperioculos$searchEnds(CallbackInfo callback) {
    ((TargetingConditionsExtension) targetConditions).aperioculos$setPurpose(null);
  }

  /** Catches a subclass that searches in its own way. Without a target, the goal stops again. */
  @Inject(method = "start", at = @At("HEAD"), cancellable = true)
  private void aperioculos$starts(CallbackInfo callback) {
    if (target != null
        && TargetGate.purposeOf(this) == Purpose.MOD_TARGET
        && !TargetGate.admitsForGoal(Purpose.MOD_TARGET, mob, target)) {
      callback.cancel();
    }
  }
}
