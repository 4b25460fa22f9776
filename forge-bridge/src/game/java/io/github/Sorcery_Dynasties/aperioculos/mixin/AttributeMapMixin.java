package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.bodies.AttributeMapExtension;
import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.AttributeMap;
import net.minecraft.world.entity.ai.attributes.Attributes;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Notices a change of the attributes that perception reads, which do not show among the dirty
 * attributes.
 */
@Mixin(AttributeMap.class)
abstract class AttributeMapMixin implements AttributeMapExtension {
  @Unique @Nullable private LivingEntity aperioculos$owner;

  @Override
  public final void aperioculos$setOwner(LivingEntity owner) {
    aperioculos$owner = owner;
  }

  @Inject(method = "onAttributeModified", at = @At("HEAD"))
  private void aperioculos$modified(AttributeInstance instance, CallbackInfo callback) {
    Attribute attribute = instance.getAttribute();
    if (aperioculos$owner == null) {
      return;
    }
    Platform platform = PerceptionRuntime.get().platform();
    if (attribute == Attributes.FOLLOW_RANGE
        || attribute == platform.hearingAttribute()
        || attribute == platform.visibilityAttribute()
        || attribute == platform.loudnessAttribute()) {
      BodyTable.markDirty(aperioculos$owner, BodyTable.SLOW_VALUES);
    }
  }
}
