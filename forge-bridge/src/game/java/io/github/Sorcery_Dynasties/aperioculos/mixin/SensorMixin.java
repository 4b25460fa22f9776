package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.sensing.Sensor;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Filters the candidates of brain-driven mobs. */
@Mixin(Sensor.class)
abstract class SensorMixin {
  @Inject(method = "isEntityAttackable", at = @At("RETURN"), cancellable = true)
  private static void aperioculos$gate(
      LivingEntity seeker, LivingEntity candidate, CallbackInfoReturnable<Boolean> callback) {
    if (callback.getReturnValueZ() && !TargetGate.admitsForBrain(seeker, candidate)) {
      callback.setReturnValue(false);
    }
  }

  /** This fills the memories from which a brain picks whom to look at, flee from or trade with. */
  @Inject(method = "isEntityTargetable", at = @At("RETURN"), cancellable = true)
  private static void aperioculos$gateReactions(
      LivingEntity seeker, LivingEntity candidate, CallbackInfoReturnable<Boolean> callback) {
    if (callback.getReturnValueZ() && !TargetGate.mayReactTo(seeker, candidate)) {
      callback.setReturnValue(false);
    }
  }
}
