package net.minecraft.world.phys.shapes;

import aperioculos.host.Srg;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.material.FluidState;

public class EntityCollisionContext implements CollisionContext {
  @Srg("f_82865_")
  protected static final CollisionContext EMPTY =
      new EntityCollisionContext(false, -Double.MAX_VALUE, ItemStack.EMPTY, fluid -> false, null) {
        @Override
        public boolean isAbove(VoxelShape shape, BlockPos pos, boolean withoutEntity) {
          return withoutEntity;
        }
      };

  private final boolean descending;
  private final double feet;
  private final ItemStack held;
  private final Predicate<FluidState> standsOn;
  private final Entity entity;

  protected EntityCollisionContext(
      boolean descending,
      double feet,
      ItemStack held,
      Predicate<FluidState> standsOn,
      Entity entity) {
    this.descending = descending;
    this.feet = feet;
    this.held = held;
    this.standsOn = standsOn;
    this.entity = entity;
  }

  protected EntityCollisionContext(Entity entity) {
    this(
        entity.isDescending(),
        entity.getY(),
        entity instanceof LivingEntity holder ? holder.getMainHandItem() : ItemStack.EMPTY,
        fluid -> entity instanceof LivingEntity walker && walker.canStandOnFluid(fluid),
        entity);
  }

  @Srg("m_193113_")
  public Entity getEntity() {
    return entity;
  }

  @Override
  public boolean isDescending() {
    return descending;
  }

  @Override
  public boolean isAbove(VoxelShape shape, BlockPos pos, boolean withoutEntity) {
    return feet > pos.getY() + shape.max(Direction.Axis.Y) - 1e-5f;
  }

  @Override
  public boolean isHoldingItem(Item item) {
    return held.is(item);
  }

  @Override
  public boolean canStandOnFluid(FluidState above, FluidState fluid) {
    return above != fluid && standsOn.test(fluid);
  }
}
