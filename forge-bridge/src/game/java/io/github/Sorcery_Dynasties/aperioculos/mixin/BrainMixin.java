package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.BrainExtension;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.JobSiteRivalSearch;
import java.util.Optional;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Notices when a job site is set or erased. */
@Mixin(Brain.class)
abstract class BrainMixin implements BrainExtension {
  @Unique private int aperioculos$jobSiteHash;

  /** It is read when first needed, as the game fills a brain's copy without the hook below. */
  @Unique private boolean aperioculos$knowsJobSiteHash;

  @Override
  public final int aperioculos$jobSiteHash() {
    if (!aperioculos$knowsJobSiteHash) {
      aperioculos$jobSiteHash = JobSiteRivalSearch.readSiteHash((Brain<?>) (Object) this);
      aperioculos$knowsJobSiteHash = true;
    }
    return aperioculos$jobSiteHash;
  }

  @Inject(method = "setMemoryInternal", at = @At("RETURN"))
  private void aperioculos$memoryChanged(
      MemoryModuleType<?> memory, Optional<?> value, CallbackInfo callback) {
    if (memory == MemoryModuleType.JOB_SITE) {
      aperioculos$knowsJobSiteHash = false;
      JobSiteRivalSearch.jobSiteChanged();
    }
  }
}
