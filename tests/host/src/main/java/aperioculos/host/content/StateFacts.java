package aperioculos.host.content;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/**
 * What the host knows of a block state.
 *
 * @param name with namespace and properties, as in {@code minecraft:oak_log[axis=y]}
 * @param shape for no entity, at the origin
 * @param opacity light levels lost on entering the block
 */
public record StateFacts(String name, VoxelShape shape, int emission, int opacity) {
  /** Reads {@code minX,minY,minZ,maxX,maxY,maxZ;...}, or {@code -} for no boxes. */
  public static VoxelShape parseShape(String text) {
    List<AABB> boxes = new ArrayList<>();
    for (String box : text.equals("-") ? new String[0] : text.split(";")) {
      double[] n = Arrays.stream(box.split(",")).mapToDouble(Double::parseDouble).toArray();
      boxes.add(new AABB(n[0], n[1], n[2], n[3], n[4], n[5]));
    }
    return new VoxelShape(boxes);
  }

  public ResourceLocation blockId() {
    return new ResourceLocation(name.split("\\[")[0]);
  }

  /** Whether the state has a property such as {@code open=true}. */
  public boolean has(String property) {
    int at = Math.max(name.indexOf("[" + property), name.indexOf("," + property));
    return at >= 0 && ",]".indexOf(name.charAt(at + 1 + property.length())) >= 0;
  }
}
