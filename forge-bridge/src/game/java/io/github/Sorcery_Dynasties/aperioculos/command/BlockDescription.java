package io.github.Sorcery_Dynasties.aperioculos.command;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.Shapes;

/** What a scenario's {@code [[block]]} table says of one block state, but for its name and tags. */
record BlockDescription(List<AABB> boxes, boolean varies, int light, int opacity) {
  private static final List<AABB> FULL_CUBE = Shapes.block().toAabbs();
  private static final int MAX_LEVEL = 15;

  /** For a scenario that states each entity's light, as a capture does. */
  static BlockDescription ofShape(List<AABB> boxes, boolean varies) {
    return new BlockDescription(boxes, varies, 0, usualOpacity(boxes));
  }

  BlockDescription withLightOf(BlockState state) {
    return new BlockDescription(
        boxes,
        varies,
        level(state.getLightEmission()),
        level(state.getLightBlock(EmptyBlockGetter.INSTANCE, BlockPos.ZERO)));
  }

  InlineTable toTable(String name) {
    return new InlineTable()
        .put("name", name)
        .put("boxes", boxes.stream().map(InlineTable::corners).toList())
        .flag("varies", varies)
        .put("light", light == 0 ? null : light)
        .put("opacity", opacity == usualOpacity(boxes) ? null : opacity);
  }

  private static int usualOpacity(List<AABB> boxes) {
    return boxes.equals(FULL_CUBE) ? MAX_LEVEL : 0;
  }

  private static int level(int given) {
    return Math.max(0, Math.min(given, MAX_LEVEL));
  }
}
