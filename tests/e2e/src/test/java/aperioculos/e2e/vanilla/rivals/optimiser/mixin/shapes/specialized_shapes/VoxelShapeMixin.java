package aperioculos.e2e.vanilla.rivals.optimiser.mixin.shapes.specialized_shapes;

import java.util.Arrays;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Overwrite;

/** Radium and Canary overwrite {@code findIndex} with the same search, in a mixin of this name. */
@Mixin(VoxelShape.class)
abstract class VoxelShapeMixin {
  @Overwrite(remap = false)
  public int m_6595_(Direction.Axis axis, double at) {
    int found = Arrays.binarySearch(((VoxelShape) (Object) this).faces(axis), at);
    return found >= 0 ? found : -found - 2;
  }
}
