package aperioculos.host.world;

import java.util.LinkedHashMap;
import java.util.Map;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;

/** A section at rest: {@code cells} index the palette, and are null when it has one entry. */
public record SavedSection(BlockState[] palette, short[] cells) {
  static SavedSection of(LevelChunkSection section) {
    BlockState first = section.getBlockState(0, 0, 0);
    if (!section.getStates().maybeHas(state -> state != first)) {
      return new SavedSection(new BlockState[] {first}, null);
    }
    Map<BlockState, Integer> palette = new LinkedHashMap<>();
    short[] cells = new short[4096];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] =
          palette
              .computeIfAbsent(
                  section.getBlockState(cell & 15, cell >> 8, cell >> 4 & 15),
                  state -> palette.size())
              .shortValue();
    }
    return new SavedSection(palette.keySet().toArray(BlockState[]::new), cells);
  }

  BlockState at(int cell) {
    return palette[cells == null ? 0 : cells[cell]];
  }

  LevelChunkSection load() {
    var section = new LevelChunkSection(palette[0]);
    for (int cell = 0; cells != null && cell < cells.length; cell++) {
      section.setBlockState(cell & 15, cell >> 8, cell >> 4 & 15, at(cell), false);
    }
    return section;
  }
}
