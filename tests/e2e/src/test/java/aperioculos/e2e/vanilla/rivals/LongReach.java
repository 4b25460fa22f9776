package aperioculos.e2e.vanilla.rivals;

import net.minecraft.world.entity.ai.behavior.SetLookAndInteract;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyVariable;

/** Another mod's mixin, with which villagers turn to players from further off. */
@Mixin(SetLookAndInteract.class)
abstract class LongReach {
  @ModifyVariable(
      method = "m_257430_",
      at = @At("HEAD"),
      argsOnly = true,
      remap = false,
      require = 1)
  private static int doubled(int reach) {
    return 2 * reach;
  }
}
