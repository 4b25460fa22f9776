package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.GameSearch;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.InteractionSearch;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.behavior.BehaviorControl;
import net.minecraft.world.entity.ai.behavior.OneShot;
import net.minecraft.world.entity.ai.behavior.SetLookAndInteract;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Puts an {@link InteractionSearch} before the game's behaviour. */
@Mixin(SetLookAndInteract.class)
abstract class SetLookAndInteractMixin {
  @Inject(method = "create", at = @At("RETURN"), cancellable = true)
  private static void aperioculos$created(
      EntityType<?> type,
      int reach,
      CallbackInfoReturnable<BehaviorControl<LivingEntity>> callback) {
    if (GameSearch.INTERACTION_PARTNERS.isUntouched()
        && callback.getReturnValue() instanceof OneShot<LivingEntity> game) {
      callback.setReturnValue(new InteractionSearch(game, type, reach));
    }
  }
}
