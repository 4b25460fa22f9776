package aperioculos.soak;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.StateFacts;
import aperioculos.host.fixture.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.Shapes;

/** Changes one level's blocks and chunks, and never loads a chunk by touching it. */
final class TerrainChurn {
  private static final int PISTON_TICKS = 2;
  private static final int CHUNK_REACH = Dice.REACH / 16;

  /** No lamps: the host's light search would take most of the run. */
  private final List<BlockState> blocks =
      Stream.of(
              "stone",
              "glass",
              "tinted_glass",
              "white_wool",
              "oak_leaves",
              "stone_slab[type=top]",
              "oak_fence[east=true]",
              "iron_bars",
              "oak_door[open=true]",
              "oak_door[open=false]",
              "scaffolding",
              "powder_snow",
              "bamboo",
              "shulker_box",
              "water")
          .map(BlockCatalog::state)
          .toList();

  private final BlockState air = BlockCatalog.state("air");
  private final BlockState moving =
      BlockCatalog.define(new StateFacts("minecraft:moving_piston", Shapes.block(), 0, 0));
  private final Dice dice;
  private final Scene scene;
  private final TreeMap<Integer, List<Runnable>> due = new TreeMap<>();
  private int now;

  TerrainChurn(Dice dice, Scene scene) {
    this.dice = dice;
    this.scene = scene;
    scene.fill(-Dice.REACH, 0, -Dice.REACH, Dice.REACH - 1, 0, Dice.REACH - 1, "stone");
  }

  void step() {
    now++;
    while (!due.isEmpty() && due.firstKey() <= now) {
      due.pollFirstEntry().getValue().forEach(Runnable::run);
    }
    dice.sometimes(2, "blocks", () -> set(dice.cell(), anyBlock()));
    dice.sometimes(40, "pistons", this::piston);
    dice.sometimes(500, "walls", this::wall);
    dice.sometimes(500, "blocks from another thread", this::setFromAnotherThread);
    dice.sometimes(100, "chunks hidden, stopped or unloaded", this::loseChunk);
    dice.sometimes(500, "times of day", () -> scene.setTime(dice.below(24_000)));
  }

  private BlockState anyBlock() {
    return dice.oneIn(16) ? dice.pick(blocks) : air;
  }

  private void later(int ticks, Runnable action) {
    due.computeIfAbsent(now + ticks, tick -> new ArrayList<>()).add(action);
  }

  private void set(BlockPos cell, BlockState state) {
    if (scene.level().isLoaded(cell)) {
      scene.level().setBlockAndUpdate(cell, state);
    }
  }

  /** As in the game, the block is a moving piston for two ticks, and shoves whoever is there. */
  private void piston() {
    BlockPos from = dice.cell();
    BlockPos to = from.offset(1, 0, 0);
    if (!scene.level().isLoaded(from)) {
      return;
    }
    BlockState pushed = scene.level().getBlockState(from);
    set(from, air);
    set(to, moving);
    later(PISTON_TICKS, () -> set(to, pushed == moving ? air : pushed));
    var swept = new AABB(0, 0, 0, 2, 1, 1).move(from.getX(), from.getY(), from.getZ());
    for (Entity entity : scene.level().getEntities(null, swept, entity -> true)) {
      entity.setPos(entity.position().add(0.51, 0, 0));
    }
  }

  /** More changes to one section in one tick than the mirror sends singly. */
  private void wall() {
    BlockPos corner = dice.cell();
    Consumer<BlockState> fill =
        state -> {
          for (int i = 0; i < 600; i++) {
            set(corner.offset(i % 10, i / 50, i / 10 % 5), state);
          }
        };
    fill.accept(blocks.get(1));
    later(30, () -> fill.accept(air));
  }

  /** As world generation does, straight into the section. */
  private void setFromAnotherThread() {
    BlockPos corner = dice.cell();
    if (!scene.level().isLoaded(corner)) {
      return;
    }
    LevelChunk chunk = scene.level().getChunkAt(corner);
    LevelChunkSection section = chunk.getSection(chunk.getSectionIndex(corner.getY()));
    List<BlockState> row = Stream.generate(this::anyBlock).limit(16).toList();
    CompletableFuture.runAsync(
            () -> {
              for (int x = 0; x < row.size(); x++) {
                section.setBlockState(x, corner.getY(), corner.getZ() & 15, row.get(x));
              }
            })
        .join();
  }

  private void loseChunk() {
    int x = dice.below(2 * CHUNK_REACH) - CHUNK_REACH;
    int z = dice.below(2 * CHUNK_REACH) - CHUNK_REACH;
    if (dice.oneIn(2)) {
      scene.unloadChunk(x, z);
    } else {
      scene.setChunk(x, z, dice.oneIn(2) ? FullChunkStatus.FULL : FullChunkStatus.INACCESSIBLE);
    }
    later(1 + dice.below(200), () -> scene.setChunk(x, z, FullChunkStatus.ENTITY_TICKING));
  }
}
