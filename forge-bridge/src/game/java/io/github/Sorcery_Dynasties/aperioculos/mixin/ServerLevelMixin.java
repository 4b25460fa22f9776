package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.mirror.ChunkWatch;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerLevelExtension;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.chunk.LevelChunk;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Holds the level's perception, and has each mob read while the game has it in cache. */
@Mixin(ServerLevel.class)
abstract class ServerLevelMixin implements ServerLevelExtension {
  @Unique @Nullable private volatile LevelPerception aperioculos$perception;

  @Nullable
  @Override
  public final LevelPerception aperioculos$perception() {
    return aperioculos$perception;
  }

  @Override
  public final void aperioculos$setPerception(@Nullable LevelPerception perception) {
    aperioculos$perception = perception;
  }

  /** Random ticks fetch every chunk's sections in every tick, and replace none. */
  @Inject(method = "tickChunk", at = @At("HEAD"))
  private void aperioculos$chunkTicks(LevelChunk chunk, int randomTicks, CallbackInfo callback) {
    if (randomTicks > 0) {
      ((ChunkWatch.ChunkExtension) chunk).aperioculos$ignoreNextFetch();
    }
  }

  @Inject(method = "tickNonPassenger", at = @At("RETURN"))
  private void aperioculos$ticked(Entity entity, CallbackInfo callback) {
    BodyTable.ticked(entity);
  }
}
