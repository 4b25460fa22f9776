package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.EntityCollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

/**
 * Asks a block state for its shape in no place and for nobody, and notes what the block wanted to
 * know. Blocks can depend on their surroundings without saying so.
 */
final class ShapeProbe {
  private boolean askedAboutSurroundings;
  private boolean askedAboutPosition;

  boolean askedAboutSurroundings() {
    return askedAboutSurroundings;
  }

  boolean askedAboutPosition() {
    return askedAboutPosition;
  }

  List<AABB> boxesOf(BlockState state) {
    try {
      return state
          .getCollisionShape(new ProbeLevel(), new ProbePosition(), new ProbeContext())
          .toAabbs();
    } catch (Exception | LinkageError | StackOverflowError needsARealLevel) {
      return noted(List.of());
    }
  }

  private <T> T noted(T answer) {
    askedAboutSurroundings = true;
    return answer;
  }

  private int notedCoordinate() {
    askedAboutPosition = true;
    return 0;
  }

  private final class ProbePosition extends BlockPos {
    ProbePosition() {
      super(0, 0, 0);
    }

    @Override
    public int getX() {
      return notedCoordinate();
    }

    @Override
    public int getY() {
      return notedCoordinate();
    }

    @Override
    public int getZ() {
      return notedCoordinate();
    }
  }

  private final class ProbeLevel implements BlockGetter {
    @Nullable
    @Override
    public BlockEntity getBlockEntity(BlockPos pos) {
      return noted(null);
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
      return noted(Blocks.AIR.defaultBlockState());
    }

    @Override
    public FluidState getFluidState(BlockPos pos) {
      return getBlockState(pos).getFluidState();
    }

    @Override
    public int getHeight() {
      return noted(0);
    }

    @Override
    public int getMinBuildHeight() {
      return noted(0);
    }
  }

  private final class ProbeContext extends EntityCollisionContext {
    ProbeContext() {
      super(false, 0, ItemStack.EMPTY, fluid -> false, null);
    }

    @Nullable
    @Override
    public Entity getEntity() {
      return noted(null);
    }

    @Override
    public boolean isDescending() {
      return noted(false);
    }

    @Override
    public boolean isAbove(VoxelShape shape, BlockPos pos, boolean withoutEntity) {
      return noted(withoutEntity);
    }

    @Override
    public boolean isHoldingItem(Item item) {
      return noted(false);
    }

    @Override
    public boolean canStandOnFluid(FluidState above, FluidState fluid) {
      return noted(false);
    }
  }
}
