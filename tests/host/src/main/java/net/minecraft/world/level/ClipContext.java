package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

public class ClipContext {
  private final Vec3 from;
  private final Vec3 to;
  private final CollisionContext asker;

  public ClipContext(Vec3 from, Vec3 to, Block block, Fluid fluid, Entity entity) {
    this.from = from;
    this.to = to;
    asker = entity == null ? CollisionContext.empty() : CollisionContext.of(entity);
  }

  @Srg("m_45702_")
  public Vec3 getFrom() {
    return from;
  }

  @Srg("m_45693_")
  public Vec3 getTo() {
    return to;
  }

  @Srg("m_45694_")
  public VoxelShape getBlockShape(BlockState state, BlockGetter level, BlockPos pos) {
    return state.getCollisionShape(level, pos, asker);
  }

  @Srg("m_45698_")
  public VoxelShape getFluidShape(FluidState state, BlockGetter level, BlockPos pos) {
    return Shapes.empty();
  }

  /** The only mode that the host has shapes for. */
  public enum Block {
    COLLIDER
  }

  public enum Fluid {
    NONE
  }
}
