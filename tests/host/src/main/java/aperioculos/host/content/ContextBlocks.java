package aperioculos.host.content;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.LiquidBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.EntityCollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The vanilla blocks whose shape depends on entity, position or block entity. */
public final class ContextBlocks {
  private ContextBlocks() {}

  /** A new block that behaves as the one with this id does. */
  public static Block create(String id) {
    return switch (id) {
      case "minecraft:water" -> new LiquidBlock(FluidState.WATER);
      case "minecraft:lava" -> new LiquidBlock(FluidState.LAVA);
      case "minecraft:scaffolding" -> new Scaffolding();
      case "minecraft:powder_snow" -> new PowderSnow();
      case "minecraft:bamboo", "minecraft:pointed_dripstone" -> new Offset();
      case "minecraft:moving_piston" -> new Moving();
      default -> id.endsWith("shulker_box") ? new Moving() : new Block(false);
    };
  }

  /** Shifted sideways by its position: as a save records it, else by a hash of our own. */
  public static final class Offset extends Block {
    private final Map<BlockState, Map<BlockPos, VoxelShape>> recorded = new HashMap<>();

    Offset() {
      super(true);
    }

    public void record(BlockState state, BlockPos pos, VoxelShape shape) {
      recorded.computeIfAbsent(state, key -> new HashMap<>()).put(pos, shape);
    }

    @Override
    public VoxelShape getCollisionShape(
        BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
      int x = pos.getX();
      int z = pos.getZ();
      VoxelShape shape = recorded.getOrDefault(state, Map.of()).get(new BlockPos(x, pos.getY(), z));
      return shape != null
          ? shape
          : state
              .facts()
              .shape()
              .move(((x * 5 + z * 3) & 7) / 32.0, 0, ((x * 3 + z * 7) & 7) / 32.0);
    }
  }

  /** Solid only for those who stand on it. */
  private static final class Scaffolding extends Block {
    private static final VoxelShape BLOCK_BELOW = Shapes.block().move(0, -1, 0);
    private static final VoxelShape FLOOR = Shapes.box(0, 0, 0, 1, 0.125, 1);

    Scaffolding() {
      super(true);
    }

    @Override
    public VoxelShape getCollisionShape(
        BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
      StateFacts facts = state.facts();
      if (context.isAbove(Shapes.block(), pos, true) && !context.isDescending()) {
        return facts.shape();
      }
      boolean hasFloor = facts.has("bottom=true") && !facts.has("distance=0");
      return hasFloor && context.isAbove(BLOCK_BELOW, pos, true) ? FLOOR : Shapes.empty();
    }
  }

  /** Solid only under leather boots. */
  private static final class PowderSnow extends Block {
    PowderSnow() {
      super(true);
    }

    @Override
    public VoxelShape getCollisionShape(
        BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
      boolean booted =
          context instanceof EntityCollisionContext asker
              && asker.getEntity() instanceof LivingEntity walker
              && walker.getItemBySlot(EquipmentSlot.FEET).is(ItemCatalog.item("leather_boots"));
      return booted && context.isAbove(Shapes.block(), pos, false) && !context.isDescending()
          ? Shapes.block()
          : Shapes.empty();
    }
  }

  /** Asks for its block entity, and finding none keeps its resting shape. */
  private static final class Moving extends Block {
    Moving() {
      super(true);
    }

    @Override
    public VoxelShape getCollisionShape(
        BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
      level.getBlockEntity(pos);
      return state.facts().shape();
    }
  }
}
