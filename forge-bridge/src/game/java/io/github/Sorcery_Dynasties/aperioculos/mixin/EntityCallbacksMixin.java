package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Notices entities come and go. Forge's events won't do: a hidden chunk's mobs return unannounced.
 */
@Mixin(targets = "net.minecraft.server.level.ServerLevel$EntityCallbacks")
abstract class EntityCallbacksMixin {
  @Unique private static final String ENTITY = "(Lnet/minecraft/world/entity/Entity;)V";

  /** A player who changes dimension may have its new level before it has left the old one. */
  @Unique @Nullable private ServerLevel aperioculos$level;

  @Inject(method = "<init>", at = @At("RETURN"))
  private void aperioculos$created(ServerLevel level, CallbackInfo callback) {
    aperioculos$level = level;
  }

  @Inject(method = "onTrackingStart" + ENTITY, at = @At("HEAD"))
  private void aperioculos$entered(Entity entity, CallbackInfo callback) {
    LevelPerception perception = LevelPerception.of(aperioculos$level);
    if (perception != null && entity instanceof LivingEntity living) {
      perception.entered(living);
    }
  }

  @Inject(method = "onTrackingEnd" + ENTITY, at = @At("RETURN"))
  private void aperioculos$left(Entity entity, CallbackInfo callback) {
    LevelPerception perception = LevelPerception.of(aperioculos$level);
    if (perception != null && entity instanceof LivingEntity living) {
      perception.left(living);
    }
  }
}
