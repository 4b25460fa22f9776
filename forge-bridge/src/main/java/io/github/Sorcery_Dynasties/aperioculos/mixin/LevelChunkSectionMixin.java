package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionWatch;
import io.github.Sorcery_Dynasties.aperioculos.mirror.Watchable;
import javax.annotation.Nullable;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/**
 * Notices every block that is set in a mirrored section. Hot on worldgen threads: one null test.
 */
@Mixin(LevelChunkSection.class)
abstract class LevelChunkSectionMixin implements Watchable {
  @Unique private static final String STATE = "Lnet/minecraft/world/level/block/state/BlockState;";
  @Unique private static final String FIVE_ARGUMENTS = "(III" + STATE + "Z)" + STATE;

  @Unique @Nullable private volatile SectionWatch aperioculos$watch;

  @Nullable
  @Override
  public final SectionWatch aperioculos$watch() {
    return aperioculos$watch;
  }

  @Override
  public final void aperioculos$setWatch(@Nullable SectionWatch first) {
    aperioculos$watch = first;
  }

  @Inject(
      method = {"setBlockState" + FIVE_ARGUMENTS, "m_62991_" + FIVE_ARGUMENTS},
      at = @At("RETURN"),
      remap = false,
      require = 1)
  private void aperioculos$blockSet(
      int x,
      int y,
      int z,
      BlockState state,
      boolean lock,
      CallbackInfoReturnable<BlockState> callback) {
    SectionWatch watch = aperioculos$watch;
    if (watch != null) {
      watch.blockSet(x, y, z, state);
    }
  }
}
