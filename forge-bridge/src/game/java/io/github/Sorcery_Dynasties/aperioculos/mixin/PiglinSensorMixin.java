package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.sensing.PiglinBruteSpecificSensor;
import net.minecraft.world.entity.ai.sensing.PiglinSpecificSensor;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Filters the mobs that piglins go for. */
@Mixin({PiglinSpecificSensor.class, PiglinBruteSpecificSensor.class})
abstract class PiglinSensorMixin {
  @Inject(method = "doTick", at = @At("RETURN"))
  private void aperioculos$sensed(ServerLevel level, LivingEntity piglin, CallbackInfo callback) {
    TargetGate.filterPiglinTargets(piglin);
  }
}
