package io.github.Sorcery_Dynasties.aperioculos.mixin;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityExtension;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Notices every move, and every change of mount or of the invisible flag. */
@Mixin(Entity.class)
abstract class EntityMixin implements EntityExtension {
  @Unique @Nullable private BodyTable aperioculos$table;
  @Unique private int aperioculos$slot;

  @Nullable
  @Override
  public final BodyTable aperioculos$table() {
    return aperioculos$table;
  }

  @Override
  public final int aperioculos$slot() {
    return aperioculos$slot;
  }

  @Override
  public final void aperioculos$track(@Nullable BodyTable table, int slot) {
    aperioculos$table = table;
    aperioculos$slot = slot;
  }

  @Inject(
      method = {"setPosRaw", "setBoundingBox"},
      at = @At("RETURN"),
      require = 2)
  private void aperioculos$moved(CallbackInfo callback) {
    BodyTable.markMoved((Entity) (Object) this);
  }

  /** Most mobs set the same pitch in every tick. */
  @Inject(method = "setXRot", at = @At("HEAD"))
  private void aperioculos$pitchSet(float pitch, CallbackInfo callback) {
    Entity self = (Entity) (Object) this;
    if (pitch != self.getXRot()) {
      BodyTable.markMoved(self);
    }
  }

  @Inject(method = "setInvisible", at = @At("RETURN"))
  private void aperioculos$invisibilitySet(CallbackInfo callback) {
    BodyTable.markDirty((Entity) (Object) this, BodyTable.STATE);
  }

  @Inject(
      method = {"addPassenger", "removePassenger"},
      at = @At("RETURN"),
      require = 2)
  private void aperioculos$ridersChanged(Entity rider, CallbackInfo callback) {
    BodyTable.markRidersDirty(rider);
  }
}
