package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.BlockHitResult;
import org.spongepowered.asm.mixin.Mixin;
import org.valkyrienskies.mod.common.VSGameUtilsKt;

/** Valkyrien Skies gives levels a ray of their own. */
@Mixin(Level.class)
abstract class ShipRay implements BlockGetter {
  @Override
  public BlockHitResult clip(ClipContext ray) {
    return VSGameUtilsKt.clipWithShip((Level) (Object) this, ray);
  }
}
