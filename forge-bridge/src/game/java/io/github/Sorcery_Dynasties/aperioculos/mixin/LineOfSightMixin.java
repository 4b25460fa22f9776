package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.server.OverrideAudit;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.SightOverride;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Puts the engine before the game's ray. The handlers are tiny, so their callbacks never exist. */
@Mixin(LivingEntity.class)
abstract class LineOfSightMixin {
  @Inject(method = "hasLineOfSight", at = @At("HEAD"), cancellable = true)
  private void aperioculos$answer(Entity target, CallbackInfoReturnable<Boolean> callback) {
    int line = SightOverride.answer((LivingEntity) (Object) this, target);
    if (line == Wire.Codes.LINE_CLEAR || line == Wire.Codes.LINE_BLOCKED) {
      callback.setReturnValue(line == Wire.Codes.LINE_CLEAR);
    }
  }

  @Inject(method = "hasLineOfSight", at = @At("RETURN"))
  private void aperioculos$audit(Entity target, CallbackInfoReturnable<Boolean> callback) {
    OverrideAudit audit = SightOverride.auditOf((LivingEntity) (Object) this, target);
    if (audit != null) {
      audit.gameAnswered(callback.getReturnValueZ());
    }
  }
}
