package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.mirror.PalettedContainerExtension;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionWatch;
import net.minecraft.world.level.chunk.LevelChunkSection;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** A recount makes blocks appear that a mod has written into an empty section's container. */
@Mixin(LevelChunkSection.class)
abstract class LevelChunkSectionMixin {
  @Inject(method = "recalcBlockCounts", at = @At("RETURN"))
  private void aperioculos$recounted(CallbackInfo callback) {
    var states = (PalettedContainerExtension) ((LevelChunkSection) (Object) this).getStates();
    states.aperioculos$watches().forEach(SectionWatch::invalidate);
  }
}
