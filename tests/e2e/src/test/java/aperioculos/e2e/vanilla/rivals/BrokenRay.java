package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.BlockHitResult;
import org.spongepowered.asm.mixin.Mixin;
import org.valkyrienskies.mod.common.VSGameUtilsKt;

/** A ray that throws if it ends at x > 2. */
@Mixin(Level.class)
abstract class BrokenRay implements BlockGetter {
  @Override
  public BlockHitResult clip(ClipContext ray) {
    if (ray.getTo().x > 2) {
      throw new IllegalStateException("broken ray");
    }
    return VSGameUtilsKt.clipWithShip((Level) (Object) this, ray);
  }
}
