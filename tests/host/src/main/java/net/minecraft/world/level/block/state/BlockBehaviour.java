package net.minecraft.world.level.block.state;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.content.ContextBlocks;
import aperioculos.host.content.StateFacts;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.tags.TagKey;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.pathfinder.PathComputationType;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

public abstract class BlockBehaviour {
  @HostOnly
  protected BlockBehaviour() {}

  @Srg("m_5939_")
  public VoxelShape getCollisionShape(
      BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
    return state.facts().shape();
  }

  @Srg("m_5888_")
  public FluidState getFluidState(BlockState state) {
    return FluidState.NONE;
  }

  public abstract static class BlockStateBase extends StateHolder<Block, BlockState> {
    private final Block block;
    private final StateFacts facts;
    private final boolean air;

    BlockStateBase(Block block, StateFacts facts) {
      this.block = block;
      this.facts = facts;
      air = facts.name().matches("minecraft:(cave_|void_)?air");
    }

    @HostOnly
    public StateFacts facts() {
      return facts;
    }

    @Srg("m_60734_")
    public Block getBlock() {
      return block;
    }

    @Srg("m_60795_")
    public boolean isAir() {
      return air;
    }

    @Srg("m_60713_")
    public boolean is(Block other) {
      return block == other;
    }

    @Srg("m_204336_")
    public boolean is(TagKey<Block> tag) {
      return block.builtInRegistryHolder().is(tag);
    }

    @Srg("m_204343_")
    public Stream<TagKey<Block>> getTags() {
      return block.builtInRegistryHolder().tags();
    }

    @Srg("m_60791_")
    public int getLightEmission() {
      return facts.emission();
    }

    @Srg("m_60739_")
    public int getLightBlock(BlockGetter level, BlockPos pos) {
      return facts.opacity();
    }

    @Srg("m_271730_")
    public boolean hasOffsetFunction() {
      return block instanceof ContextBlocks.Offset;
    }

    @Srg("m_60819_")
    public FluidState getFluidState() {
      return block.getFluidState((BlockState) this);
    }

    @Srg("m_60812_")
    public VoxelShape getCollisionShape(BlockGetter level, BlockPos pos) {
      return block.hasDynamicShape()
          ? getCollisionShape(level, pos, CollisionContext.empty())
          : facts.shape();
    }

    /** For walkers only, and by the collision shape alone. */
    @Srg("m_60647_")
    public boolean isPathfindable(BlockGetter level, BlockPos pos, PathComputationType way) {
      return getCollisionShape(level, pos).isEmpty();
    }

    @Srg("m_60742_")
    public VoxelShape getCollisionShape(BlockGetter level, BlockPos pos, CollisionContext context) {
      return block.getCollisionShape((BlockState) this, level, pos, context);
    }
  }
}
