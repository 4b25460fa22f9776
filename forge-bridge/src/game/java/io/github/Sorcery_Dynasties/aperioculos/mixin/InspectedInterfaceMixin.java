package io.github.Sorcery_Dynasties.aperioculos.mixin;

import net.minecraft.world.level.BlockGetter;
import org.spongepowered.asm.mixin.Mixin;

/** As {@code InspectedClassesMixin}, for the interface that holds the ray. */
@Mixin(BlockGetter.class)
interface InspectedInterfaceMixin {
  /** Without a method, Mixin would make this a parent of its target. */
  default void aperioculos$inspected() {}
}
