package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.JobSiteRivalSearch;
import java.util.Optional;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Notices every memory that is set or erased. */
@Mixin(Brain.class)
abstract class BrainMixin {
  @Inject(method = "setMemoryInternal", at = @At("HEAD"))
  private void aperioculos$memoryChanges(
      MemoryModuleType<?> memory, Optional<?> value, CallbackInfo callback) {
    JobSiteRivalSearch.memoryChanges(memory);
  }
}
