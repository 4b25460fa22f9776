package io.github.Sorcery_Dynasties.aperioculos.command;

import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.phys.AABB;

/** One block state, as {@code native/report} takes it. A capture has no use for its light. */
record BlockDescription(
    List<List<Double>> boxes, boolean varies, @Nullable Integer light, @Nullable Integer opacity) {
  static List<List<Double>> corners(List<AABB> boxes) {
    return boxes.stream()
        .map(box -> List.of(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ))
        .toList();
  }
}
