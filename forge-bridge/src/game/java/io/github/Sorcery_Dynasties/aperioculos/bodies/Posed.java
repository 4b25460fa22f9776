package io.github.Sorcery_Dynasties.aperioculos.bodies;

/**
 * Added to every living entity: what its record was last given. It is kept on the entity because
 * nothing else is in cache during its tick. Each method returns whether the value is new.
 */
public interface Posed {
  boolean aperioculos$noteYaw(float yaw);

  boolean aperioculos$noteFootprint(long footprint);
}
