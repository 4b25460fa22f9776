package aperioculos.host;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.ContextBlocks;
import aperioculos.host.content.EntityCatalog;
import aperioculos.host.content.StateFacts;
import aperioculos.host.fixture.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The host's ray gives the running game's answers, for no entity and for a zombie. */
class ClipVectorsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "any-state",
        "awkward-dense",
        "awkward-sparse",
        "bottom",
        "far-east",
        "far-northwest",
        "negative",
        "top"
      })
  void agreesWithTheGame(String scene) {
    Iterator<String[]> lines =
        Reference.lines("minecraft/clip/" + scene + ".txt.gz").stream()
            .skip(1)
            .map(line -> line.split(" "))
            .iterator();
    BlockGetter blocks = readBlocks(lines);
    Entity zombie = EntityCatalog.type("zombie").create(null);
    int rays = Integer.parseInt(lines.next()[1]);
    assertThat(rays).isPositive();
    for (int i = 0; i < rays; i++) {
      String[] ray = lines.next();
      Vec3 from = point(ray, 0);
      Vec3 to = point(ray, 3);
      zombie.setPos(from.add(0, -zombie.getEyeHeight(), 0));
      BlockHitResult plain = clip(blocks, from, to, null);
      String answer =
          plain.getType() == HitResult.Type.MISS
              ? "0 - - - -"
              : "1 "
                  + plain.getBlockPos().toShortString().replace(",", "")
                  + (plain.isInside() ? " 1" : " 0");
      String forZombie =
          clip(blocks, from, to, zombie).getType() == HitResult.Type.MISS ? " 0" : " 1";
      assertThat(answer + forZombie)
          .as(() -> String.join(" ", ray))
          .isEqualTo(String.join(" ", Arrays.copyOfRange(ray, 6, 12)));
    }
  }

  private static BlockHitResult clip(BlockGetter blocks, Vec3 from, Vec3 to, Entity asker) {
    return blocks.clip(
        new ClipContext(from, to, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, asker));
  }

  private static Vec3 point(String[] fields, int at) {
    return new Vec3(
        Double.parseDouble(fields[at]),
        Double.parseDouble(fields[at + 1]),
        Double.parseDouble(fields[at + 2]));
  }

  private static BlockGetter readBlocks(Iterator<String[]> lines) {
    BlockPos origin = BlockPos.containing(point(lines.next(), 1));
    BlockPos size = BlockPos.containing(point(lines.next(), 1));
    var palette = new BlockState[Integer.parseInt(lines.next()[1])];
    for (int i = 0; i < palette.length; i++) {
      String[] entry = lines.next();
      var facts = new StateFacts(entry[2], StateFacts.parseShape(entry[3]), 0, 0);
      Block block = ContextBlocks.create(facts.blockId().toString());
      // The scene's boxes are already shifted for their position.
      palette[i] =
          new BlockState(block instanceof ContextBlocks.Offset ? Blocks.STONE : block, facts, i);
    }
    Map<BlockPos, BlockState> cells = new HashMap<>();
    int rows = Integer.parseInt(lines.next()[1]);
    for (int row = 0; row < rows; row++) {
      String[] indices = lines.next();
      for (int x = 0; x < indices.length; x++) {
        cells.put(
            origin.offset(x, row / size.getZ(), row % size.getZ()),
            palette[Integer.parseInt(indices[x])]);
      }
    }
    return new Cells(cells);
  }

  private record Cells(Map<BlockPos, BlockState> cells) implements BlockGetter {
    @Override
    public BlockState getBlockState(BlockPos pos) {
      return cells.getOrDefault(pos, Blocks.AIR.defaultBlockState());
    }

    @Override
    public FluidState getFluidState(BlockPos pos) {
      return getBlockState(pos).getFluidState();
    }

    @Override
    public BlockEntity getBlockEntity(BlockPos pos) {
      return null;
    }

    @Override
    public int getHeight() {
      return 384;
    }

    @Override
    public int getMinBuildHeight() {
      return -64;
    }
  }
}
