package aperioculos.gametest;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.ShulkerBoxBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Every block state of the game, as the engine comes to know it. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class ShapeTests {
  private static final int LINES_PER_STATE = 8;

  private ShapeTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "shapes", timeoutTicks = Arena.TIMEOUT)
  public static void everyStateStopsLinesAsInTheGame(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    arena.whenReady().thenExecute(() -> tryEveryState(arena)).thenSucceed();
  }

  private static void tryEveryState(Arena arena) {
    var random = new Random(1);
    BlockPos pos = BlockPos.containing(arena.spot(12)).above(3);
    Mob observer = EntityType.HUSK.create(arena.level);
    LevelPerception perception = LevelPerception.of(arena.level);
    Set<BlockState> leftToTheGame = new HashSet<>();
    for (BlockState state : Block.BLOCK_STATE_REGISTRY) {
      put(arena.level, pos, state);
      for (int i = 0; i < LINES_PER_STATE; i++) {
        Vec3 inside =
            Vec3.atLowerCornerOf(pos)
                .add(random.nextDouble(), random.nextDouble(), random.nextDouble());
        Vec3 way =
            new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
        Vec3 from = inside.subtract(way.scale(2));
        Vec3 to = inside.add(way);
        int line = perception.line(from.x, from.y, from.z, to.x, to.y, to.z);
        if (line == Wire.Codes.LINE_UNSURE) {
          leftToTheGame.add(state);
        } else if (LineOfSightTests.isClear(observer, from, to)
            != (line == Wire.Codes.LINE_CLEAR)) {
          put(arena.level, pos, Blocks.AIR.defaultBlockState());
          arena.test.fail(state + " differs from " + from + " to " + to);
        }
      }
    }
    put(arena.level, pos, Blocks.AIR.defaultBlockState());
    Set<Block> blocks =
        leftToTheGame.stream().map(BlockState::getBlock).collect(Collectors.toSet());
    LogUtils.getLogger()
        .info(
            "Of {} block states, {} are left to the game: {}",
            Block.BLOCK_STATE_REGISTRY.size(),
            leftToTheGame.size(),
            blocks);
    Set<Block> expected =
        new HashSet<>(List.of(Blocks.MOVING_PISTON, Blocks.SCAFFOLDING, Blocks.POWDER_SNOW));
    BuiltInRegistries.BLOCK.stream()
        .filter(ShulkerBoxBlock.class::isInstance)
        .forEach(expected::add);
    arena.check(blocks.equals(expected), expected + " to be left to the game, not " + blocks);
  }

  /** Straight into the section, so that the block gets no chance to react. */
  private static void put(ServerLevel level, BlockPos pos, BlockState state) {
    LevelChunk chunk = level.getChunkAt(pos);
    chunk.removeBlockEntity(pos);
    chunk
        .getSection(level.getSectionIndex(pos.getY()))
        .setBlockState(pos.getX() & 15, pos.getY() & 15, pos.getZ() & 15, state);
  }
}
