package aperioculos.e2e.vanilla.rivals.optimiser;

import net.minecraft.world.level.chunk.PalettedContainer;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Overwrite;

/** Radium and Canary empty {@code acquire} and {@code release}. */
@Mixin(PalettedContainer.class)
abstract class UnlockedContainer {
  @Overwrite(remap = false)
  public void m_63084_() {}

  @Overwrite(remap = false)
  public void m_63120_() {}
}
