package io.github.Sorcery_Dynasties.aperioculos.bodies;

import net.minecraft.world.entity.LivingEntity;

/** Added to every attribute map, which otherwise can't tell whose attribute has changed. */
public interface AttributeMapExtension {
  void aperioculos$setOwner(LivingEntity owner);
}
