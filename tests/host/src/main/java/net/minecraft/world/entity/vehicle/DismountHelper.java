package net.minecraft.world.entity.vehicle;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.CollisionGetter;
import net.minecraft.world.phys.Vec3;

/** Only to compile against: the host never makes one. */
public abstract class DismountHelper {

  private DismountHelper() {}

  @Srg("m_38441_")
  public static Vec3 findSafeDismountLocation(
      EntityType<?> type, CollisionGetter level, BlockPos pos, boolean onlySafe) {
    throw new UnsupportedOperationException("The host has no physics");
  }
}
