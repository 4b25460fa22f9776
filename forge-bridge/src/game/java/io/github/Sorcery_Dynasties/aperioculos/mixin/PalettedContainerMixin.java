package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.mirror.PalettedContainerExtension;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionWatch;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.PalettedContainer;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Notices every write to a mirrored section. Hot on worldgen threads: one null test. */
@Mixin(PalettedContainer.class)
abstract class PalettedContainerMixin implements PalettedContainerExtension {
  @Unique @Nullable private volatile List<SectionWatch> aperioculos$watches;

  @Override
  public final List<SectionWatch> aperioculos$watches() {
    return aperioculos$watches == null ? List.of() : aperioculos$watches;
  }

  @Override
  public final void aperioculos$setWatches(List<SectionWatch> watches) {
    aperioculos$watches = watches;
  }

  @Inject(method = "getAndSet(ILjava/lang/Object;)Ljava/lang/Object;", at = @At("RETURN"))
  private void aperioculos$blockSet(int cell, Object state, CallbackInfoReturnable<?> callback) {
    List<SectionWatch> watches = aperioculos$watches;
    for (int i = 0; watches != null && i < watches.size(); i++) {
      watches.get(i).blockSet(cell, (BlockState) state);
    }
  }

  /** The game itself calls neither on a server's loaded chunk. */
  @Inject(
      method = {"set(ILjava/lang/Object;)V", "read"},
      at = @At("RETURN"),
      require = 2)
  private void aperioculos$overwritten(CallbackInfo callback) {
    aperioculos$watches().forEach(SectionWatch::invalidate);
  }
}
