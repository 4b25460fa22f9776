package aperioculos.e2e.vanilla.rivals.optimiser;

import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyArg;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Radium and Canary set blocks without the lock, and hook writes and recounts to count blocks. */
@Mixin(LevelChunkSection.class)
abstract class CountingSection {
  @ModifyArg(method = "m_62986_", at = @At(value = "INVOKE"), remap = false, require = 1)
  private boolean withoutLock(boolean lock) {
    return false;
  }

  @Inject(method = "m_62991_", at = @At("RETURN"), remap = false, require = 1)
  private void blockSet(CallbackInfoReturnable<BlockState> callback) {}

  @Inject(method = "m_63018_", at = @At("HEAD"), remap = false, require = 1)
  private void recount(CallbackInfo callback) {}
}
