package io.github.Sorcery_Dynasties.aperioculos.bodies;

import javax.annotation.Nullable;

/** Added to every living entity: what it keeps whether or not it is in a level. */
public interface LivingEntityExtension {
  @Nullable
  OwnProfiles aperioculos$profiles();

  void aperioculos$setProfiles(OwnProfiles profiles);

  @Nullable
  StoredMemories aperioculos$memories();

  void aperioculos$setMemories(StoredMemories memories);

  /** Returns whether it is new. It is kept here, as only the entity is in cache during its tick. */
  boolean aperioculos$noteYaw(float yaw);

  /** Likewise. */
  boolean aperioculos$noteFootprint(long footprint);
}
