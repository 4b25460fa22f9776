package aperioculos.host.world;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.LightLayer;

/**
 * A chunk's light as a save has it, by section y: one level for all cells, or four bits for each.
 */
public record SavedLight(
    boolean hasSky,
    Int2ObjectLinkedOpenHashMap<byte[]> block,
    Int2ObjectLinkedOpenHashMap<byte[]> sky) {
  int at(LightLayer layer, BlockPos pos) {
    byte[] levels = (layer == LightLayer.SKY ? sky : block).get(pos.getY() >> 4);
    if (levels == null) {
      if (layer != LightLayer.SKY || !hasSky) {
        return 0;
      }
      // Under the world, the sky's light is that of its floor.
      int floor = 16 * sky.firstIntKey();
      return pos.getY() < floor ? at(layer, new BlockPos(pos.getX(), floor, pos.getZ())) : 15;
    }
    int cell = (pos.getY() & 15) << 8 | (pos.getZ() & 15) << 4 | pos.getX() & 15;
    return levels.length == 1 ? levels[0] : levels[cell >> 1] >> (cell & 1) * 4 & 15;
  }
}
