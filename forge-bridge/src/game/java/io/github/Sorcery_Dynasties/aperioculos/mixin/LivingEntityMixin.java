package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.LivingEntityExtension;
import io.github.Sorcery_Dynasties.aperioculos.bodies.OwnProfiles;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Notices turns of the head, death and effects, and holds what an entity keeps of its own. */
@Mixin(LivingEntity.class)
abstract class LivingEntityMixin implements LivingEntityExtension {
  @Unique @Nullable private volatile OwnProfiles aperioculos$profiles;
  @Unique @Nullable private volatile StoredMemories aperioculos$memories;
  @Unique private float aperioculos$yaw;
  @Unique private long aperioculos$footprint;

  @Override
  public final boolean aperioculos$noteYaw(float yaw) {
    boolean isNew = yaw != aperioculos$yaw;
    aperioculos$yaw = yaw;
    return isNew;
  }

  @Override
  public final boolean aperioculos$noteFootprint(long footprint) {
    boolean isNew = footprint != aperioculos$footprint;
    aperioculos$footprint = footprint;
    return isNew;
  }

  @Nullable
  @Override
  public final OwnProfiles aperioculos$profiles() {
    return aperioculos$profiles;
  }

  @Override
  public final void aperioculos$setProfiles(OwnProfiles profiles) {
    aperioculos$profiles = profiles;
  }

  @Nullable
  @Override
  public final StoredMemories aperioculos$memories() {
    return aperioculos$memories;
  }

  @Override
  public final void aperioculos$setMemories(StoredMemories memories) {
    aperioculos$memories = memories;
  }

  @Inject(method = "setYHeadRot", at = @At("RETURN"))
  private void aperioculos$turned(CallbackInfo callback) {
    BodyTable.markMoved((Entity) (Object) this);
  }

  @Inject(
      method = {"setHealth", "onEffectAdded", "onEffectRemoved"},
      at = @At("RETURN"),
      require = 3)
  private void aperioculos$stateChanged(CallbackInfo callback) {
    BodyTable.markDirty((Entity) (Object) this, BodyTable.STATE);
  }
}
