package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetGate;
import java.util.List;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.monster.piglin.PiglinAi;
import net.minecraft.world.entity.player.Player;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyVariable;

/** Sifts the piglins that rage at a player who mines gold or opens a chest. */
@Mixin(PiglinAi.class)
abstract class PiglinAiMixin {
  @ModifyVariable(
      method = {"angerNearbyPiglins", "m_34873_"},
      at = @At("STORE"),
      ordinal = 0,
      remap = false,
      require = 1)
  private static List<LivingEntity> aperioculos$witnesses(List<LivingEntity> near, Player thief) {
    near.removeIf(piglin -> !TargetGate.mayReactTo(piglin, thief));
    return near;
  }
}
