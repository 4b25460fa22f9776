package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.game.ServerPlayerExtension;
import net.minecraft.network.protocol.game.ServerboundClientInformationPacket;
import net.minecraft.server.level.ServerPlayer;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Keeps the language that a player's client last chose. */
@Mixin(ServerPlayer.class)
abstract class ServerPlayerMixin implements ServerPlayerExtension {
  @Unique private String aperioculos$language = "en_us";

  @Override
  public final String aperioculos$language() {
    return aperioculos$language;
  }

  @Inject(method = "updateOptions", at = @At("HEAD"))
  private void aperioculos$optionsChosen(
      ServerboundClientInformationPacket options, CallbackInfo callback) {
    aperioculos$language = options.language();
  }

  @Inject(method = "restoreFrom", at = @At("HEAD"))
  private void aperioculos$respawned(ServerPlayer old, boolean fromTheEnd, CallbackInfo callback) {
    aperioculos$language = ((ServerPlayerExtension) old).aperioculos$language();
  }
}
