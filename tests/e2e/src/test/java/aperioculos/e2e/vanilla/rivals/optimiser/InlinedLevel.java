package aperioculos.e2e.vanilla.rivals.optimiser;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Overwrite;

/** Radium and Canary overwrite {@code getBlockState}, and fetch the sections for every read. */
@Mixin(Level.class)
abstract class InlinedLevel {
  @Overwrite(remap = false)
  public BlockState m_8055_(BlockPos pos) {
    var level = (Level) (Object) this;
    LevelChunkSection section =
        level.isOutsideBuildHeight(pos)
            ? null
            : level.getChunkAt(pos).getSections()[level.getSectionIndex(pos.getY())];
    return section == null || section.hasOnlyAir()
        ? Blocks.AIR.defaultBlockState()
        : section.getBlockState(pos.getX() & 15, pos.getY() & 15, pos.getZ() & 15);
  }
}
