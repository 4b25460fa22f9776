package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.mirror.ChunkWatch;
import javax.annotation.Nullable;
import net.minecraft.world.level.chunk.ChunkAccess;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Whoever fetches the sections may replace one. Hot: Radium fetches it for each read. */
@Mixin(ChunkAccess.class)
abstract class ChunkAccessMixin implements ChunkWatch.ChunkExtension {
  @Unique @Nullable private ChunkWatch aperioculos$watch;
  @Unique private boolean aperioculos$ignoresFetch;

  @Nullable
  @Override
  public final ChunkWatch aperioculos$watch() {
    return aperioculos$watch;
  }

  @Override
  public final void aperioculos$setWatch(@Nullable ChunkWatch watch) {
    aperioculos$watch = watch;
  }

  @Override
  public final void aperioculos$ignoreNextFetch() {
    aperioculos$ignoresFetch = true;
  }

  @Inject(method = "getSections", at = @At("HEAD"))
  private void aperioculos$sectionsFetched(CallbackInfoReturnable<?> callback) {
    ChunkWatch watch = aperioculos$watch;
    if (aperioculos$ignoresFetch) {
      aperioculos$ignoresFetch = false;
    } else if (watch != null) {
      watch.requestCheck();
    }
  }
}
