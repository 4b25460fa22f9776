package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.SlabBlock;
import net.minecraft.world.level.block.SnowLayerBlock;
import net.minecraft.world.level.block.TrapDoorBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.Half;
import net.minecraft.world.level.block.state.properties.SlabType;
import net.minecraftforge.gametest.GameTestHolder;

/** She follows a player through a gap in a wall that is three blocks thick. */
@GameTestHolder(GameTestMod.ID)
public final class GapTests {
  private static final BlockState AIR = Blocks.AIR.defaultBlockState();
  private static final BlockState STONE = Blocks.STONE.defaultBlockState();
  private static final BlockState LOW_SLAB = Blocks.STONE_SLAB.defaultBlockState();
  private static final BlockState HIGH_SLAB = LOW_SLAB.setValue(SlabBlock.TYPE, SlabType.TOP);
  private static final BlockState LOW_TRAPDOOR = Blocks.OAK_TRAPDOOR.defaultBlockState();
  private static final BlockState HIGH_TRAPDOOR =
      LOW_TRAPDOOR.setValue(TrapDoorBlock.HALF, Half.TOP);
  private static final BlockState SNOW =
      Blocks.SNOW.defaultBlockState().setValue(SnowLayerBlock.LAYERS, 4);

  private GapTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        passes("2_high", Pose.STANDING, AIR, AIR),
        passes("1.6_between_trapdoors", Pose.CROUCHING, LOW_TRAPDOOR, HIGH_TRAPDOOR),
        passes("1.6_over_snow", Pose.CROUCHING, SNOW, AIR),
        passes("1.5_under_a_slab", Pose.CROUCHING, AIR, HIGH_SLAB),
        passes("1.5_over_a_slab", Pose.CROUCHING, LOW_SLAB, AIR),
        passes("0.8_under_a_trapdoor", Pose.SWIMMING, HIGH_TRAPDOOR, STONE),
        passes("0.8_over_a_trapdoor", Pose.SWIMMING, LOW_TRAPDOOR, STONE),
        passes("one_block_hole", Pose.SWIMMING, AIR, STONE),
        passes("raised_hole", Pose.SWIMMING, STONE, AIR),
        Meadow.scene("gap_under_a_low_roof", GapTests::passesUnderALowRoof),
        Meadow.scene("gap_with_a_bend", GapTests::crawlsRoundABend),
        Meadow.scene("gap_too_low", GapTests::staysOutOfHalfABlock),
        Meadow.scene("gap_beside_a_doorway", GapTests::prefersADoorwayNearby),
        Meadow.scene("gap_spares_a_detour", GapTests::prefersAHoleToALongDetour),
        Meadow.scene("gap_in_a_fight", GapTests::crawlsToAnEnemy));
  }

  private static TestFunction passes(String name, Pose lowest, BlockState feet, BlockState head) {
    return Meadow.scene(
        "gap_" + name,
        (meadow, script) ->
            expectPassage(meadow, script.then(() -> build(meadow, feet, head)), lowest));
  }

  private static void passesUnderALowRoof(Meadow meadow, Script script) {
    script
        .then(() -> build(meadow, LOW_SLAB, AIR))
        .then(() -> meadow.plot.fill(-14, 2, -8, 14, 2, 8, Blocks.GLASS));
    expectPassage(meadow, script, Pose.CROUCHING);
  }

  private static void crawlsRoundABend(Meadow meadow, Script script) {
    script.then(
        () -> {
          build(meadow, STONE, STONE);
          meadow.plot.set(0, 0, -1, AIR);
          meadow.plot.fill(0, 0, 0, 4, 0, 0, Blocks.AIR);
          meadow.plot.set(4, 0, 1, AIR);
        });
    expectPassage(meadow, script, Pose.SWIMMING);
  }

  private static void staysOutOfHalfABlock(Meadow meadow, Script script) {
    script
        .then(() -> build(meadow, HIGH_SLAB, STONE))
        .then(() -> meadow.summon(2, -5))
        .then(() -> meadow.join(0, 6))
        .throughout(
            200,
            "her to wait upright",
            () ->
                meadow.anna.getPose() == Pose.STANDING && meadow.anna.getZ() < meadow.at(0, -1).z);
  }

  private static void prefersADoorwayNearby(Meadow meadow, Script script) {
    script
        .then(() -> build(meadow, AIR, STONE))
        .then(() -> meadow.plot.fill(3, 0, -1, 3, 1, 1, Blocks.AIR));
    expectPassage(meadow, script, Pose.STANDING);
  }

  private static void prefersAHoleToALongDetour(Meadow meadow, Script script) {
    script
        .then(() -> build(meadow, AIR, STONE))
        .then(() -> meadow.plot.fill(-13, 0, -1, -13, 1, 1, Blocks.AIR));
    expectPassage(meadow, script, Pose.SWIMMING);
  }

  private static void crawlsToAnEnemy(Meadow meadow, Script script) {
    script
        .then(() -> build(meadow, AIR, STONE))
        .then(() -> meadow.summon(0, -5))
        .pause(5)
        .then(
            () ->
                meadow.anna.hurt(
                    meadow.level.damageSources().mobAttack(meadow.spawn(EntityType.COW, 0, 4)), 1))
        .within(300, "her beyond the wall", () -> meadow.anna.getZ() > meadow.at(0, 2).z);
  }

  private static void build(Meadow meadow, BlockState feet, BlockState head) {
    meadow.enclose(-14, -8, 14, 8, Blocks.STONE);
    meadow.plot.fill(-14, 0, -1, 14, 3, 1, Blocks.STONE);
    for (int z = -1; z <= 1; z++) {
      meadow.plot.set(0, 0, z, feet);
      meadow.plot.set(0, 1, z, head);
    }
  }

  private static void expectPassage(Meadow meadow, Script script, Pose lowest) {
    List<Pose> poses = new ArrayList<>(List.of(Pose.STANDING));
    script
        .then(() -> meadow.summon(1, -5))
        .then(() -> meadow.join(0, 6))
        .fromNowOn(
            () -> {
              AnnaEntity anna = meadow.anna;
              if (anna.getPose() != poses.get(poses.size() - 1)) {
                poses.add(anna.getPose());
              }
              script.check(
                  meadow.level.noCollision(anna, anna.getBoundingBox().deflate(1e-4))
                      && anna.getHealth() == 20,
                  "her clear of the blocks");
            })
        .within(240, "her beside the player", () -> meadow.isNear(meadow.at(0, 6), 3.5))
        .pause(10)
        .then(
            () -> {
              List<Pose> expected =
                  lowest == Pose.STANDING
                      ? List.of(lowest)
                      : List.of(Pose.STANDING, lowest, Pose.STANDING);
              script.check(poses.equals(expected), expected + ", not " + poses);
            });
  }
}
