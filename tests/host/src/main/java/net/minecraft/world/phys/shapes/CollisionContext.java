package net.minecraft.world.phys.shapes;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.material.FluidState;

public interface CollisionContext {
  @Srg("m_82749_")
  static CollisionContext empty() {
    return EntityCollisionContext.EMPTY;
  }

  @Srg("m_82750_")
  static CollisionContext of(Entity entity) {
    return new EntityCollisionContext(entity);
  }

  @Srg("m_6226_")
  boolean isDescending();

  @Srg("m_6513_")
  boolean isAbove(VoxelShape shape, BlockPos pos, boolean withoutEntity);

  @Srg("m_7142_")
  boolean isHoldingItem(Item item);

  @Srg("m_203682_")
  boolean canStandOnFluid(FluidState above, FluidState fluid);
}
