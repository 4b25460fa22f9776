package aperioculos.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraft.world.level.block.state.properties.DoubleBlockHalf;

/**
 * Villagers with a bed and a job each, golems, and two players who stroll. Night never comes. It
 * wants a flat world.
 */
final class Village implements Load {
  private static final int VILLAGERS = 150;
  private static final int GOLEMS = 10;
  private static final int PLAYERS = 2;
  private static final int WIDTH = 84;
  private static final int HOUSE_SPACING = 14;
  private static final List<Block> JOB_SITES =
      List.of(Blocks.COMPOSTER, Blocks.LECTERN, Blocks.LOOM, Blocks.STONECUTTER, Blocks.BARREL);

  /** They stroll, work, meet at the bell and stroll again. */
  private static final int DAY_TICKS = 12_000;

  private final Ground ground;
  private final List<Mob> villagers = new ArrayList<>();

  Village(Ground ground) {
    this.ground = ground;
    for (int x = -WIDTH / 2; x < WIDTH / 2; x += HOUSE_SPACING) {
      for (int z = -WIDTH / 2; z < WIDTH / 2; z += HOUSE_SPACING) {
        buildHouse(x + 3, z + 3);
      }
    }
    for (int x : new int[] {-HOUSE_SPACING, HOUSE_SPACING}) {
      ground.middle.set(x, 0, x, Blocks.BELL.defaultBlockState());
    }
    for (int i = 0; i < VILLAGERS; i++) {
      villagers.add(ground.addMob(EntityType.VILLAGER, ground.anywhereOutdoors(WIDTH)));
    }
    for (int i = 0; i < GOLEMS; i++) {
      ground.addMob(EntityType.IRON_GOLEM, ground.anywhereOutdoors(WIDTH));
    }
    for (int i = 0; i < PLAYERS; i++) {
      ground.addPlayer(ground.anywhereOutdoors(WIDTH));
    }
  }

  /** Five beds inside, a door and two windows, and five job sites along the back wall. */
  private void buildHouse(int x, int z) {
    ground.middle.fill(x, 0, z, x + 6, 3, z + 5, Blocks.OAK_PLANKS);
    ground.middle.fill(x + 1, 0, z + 1, x + 5, 2, z + 4, Blocks.AIR);
    Stream.of(x, x + 6).forEach(at -> ground.middle.fill(at, 1, z + 3, at, 1, z + 3, Blocks.GLASS));
    BlockState door = Blocks.OAK_DOOR.defaultBlockState();
    ground.middle.set(x + 3, 0, z + 5, door);
    ground.middle.set(x + 3, 1, z + 5, door.setValue(DoorBlock.HALF, DoubleBlockHalf.UPPER));
    BlockState bed = Blocks.RED_BED.defaultBlockState();
    for (int i = 0; i < JOB_SITES.size(); i++) {
      ground.middle.set(x + 1 + i, 0, z + 1, bed.setValue(BedBlock.PART, BedPart.HEAD));
      ground.middle.set(x + 1 + i, 0, z + 2, bed);
      ground.middle.set(x + 1 + i, 0, z - 1, JOB_SITES.get(i).defaultBlockState());
    }
  }

  @Override
  public void beforeRound() {
    ground.feedPlayers();
  }

  @Override
  public void act() {
    ground.level.setDayTime((ground.level.getDayTime() + 1) % DAY_TICKS);
  }

  @Override
  public void tickPlayers() {
    ground.roam(WIDTH);
  }

  @Override
  public String finish() {
    return "%d villagers have a bed and %d a job"
        .formatted(remembering(MemoryModuleType.HOME), remembering(MemoryModuleType.JOB_SITE));
  }

  private long remembering(MemoryModuleType<?> memory) {
    return villagers.stream().filter(mob -> mob.getBrain().hasMemoryValue(memory)).count();
  }
}
