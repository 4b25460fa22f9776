package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import java.util.List;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.monster.piglin.PiglinAi;
import net.minecraft.world.entity.player.Player;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.LocalCapture;

/**
 * Filters the piglins that rage at a player who mines gold or opens a chest. If another mod has
 * rewritten the method, it is left as it is.
 */
@Mixin(PiglinAi.class)
abstract class PiglinAiMixin {
  @Inject(
      method = "angerNearbyPiglins",
      at = @At(value = "INVOKE", target = "Ljava/util/List;stream()Ljava/util/stream/Stream;"),
      locals = LocalCapture.CAPTURE_FAILSOFT,
      require = 0)
  private static void aperioculos$filterWitnesses(
      Player thief, boolean needsLine, CallbackInfo callback, List<LivingEntity> near) {
    near.removeIf(piglin -> !TargetGate.mayReactTo(piglin, thief));
  }
}
