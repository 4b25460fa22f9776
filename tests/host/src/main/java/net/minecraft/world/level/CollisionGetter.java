package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.AABB;

public interface CollisionGetter extends BlockGetter {

  @Srg("m_45756_")
  default boolean noCollision(Entity entity, AABB box) {
    throw new UnsupportedOperationException("The host has no physics");
  }
}
