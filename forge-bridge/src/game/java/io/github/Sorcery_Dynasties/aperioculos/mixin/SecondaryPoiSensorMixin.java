package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.SecondarySiteSearch;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.ai.sensing.SecondaryPoiSensor;
import net.minecraft.world.entity.npc.Villager;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Puts {@link SecondarySiteSearch} before the game's sensor. */
@Mixin(SecondaryPoiSensor.class)
abstract class SecondaryPoiSensorMixin {
  @Unique
  private static final String SEARCH =
      "doTick(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/entity/npc/Villager;)V";

  @Inject(method = SEARCH, at = @At("HEAD"), cancellable = true)
  private void aperioculos$skip(ServerLevel level, Villager villager, CallbackInfo callback) {
    if (SecondarySiteSearch.skip(villager)) {
      callback.cancel();
    }
  }

  @Inject(method = SEARCH, at = @At("RETURN"))
  private void aperioculos$audit(ServerLevel level, Villager villager, CallbackInfo callback) {
    SecondarySiteSearch.gameSearched(villager);
  }
}
