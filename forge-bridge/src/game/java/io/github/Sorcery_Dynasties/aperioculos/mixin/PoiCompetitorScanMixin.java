package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.GameSearch;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.JobSiteRivalSearch;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.behavior.BehaviorControl;
import net.minecraft.world.entity.ai.behavior.OneShot;
import net.minecraft.world.entity.ai.behavior.PoiCompetitorScan;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Puts a {@link JobSiteRivalSearch} before the game's behaviour. */
@Mixin(PoiCompetitorScan.class)
abstract class PoiCompetitorScanMixin {
  @Inject(method = "create", at = @At("RETURN"), cancellable = true)
  private static void aperioculos$created(
      CallbackInfoReturnable<BehaviorControl<LivingEntity>> callback) {
    if (GameSearch.JOB_SITE_RIVALS.isUntouched()
        && callback.getReturnValue() instanceof OneShot<LivingEntity> game) {
      callback.setReturnValue(new JobSiteRivalSearch(game));
    }
  }
}
