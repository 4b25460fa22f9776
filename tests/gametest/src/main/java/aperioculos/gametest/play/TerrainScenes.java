package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.core.Direction;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.LadderBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.DoubleBlockHalf;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Investigations that meet lava, cliffs, sunlight, water, doors, ladders and caves. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class TerrainScenes {
  private static final int TRIALS = 5;
  private static final ResourceLocation BANG = new ResourceLocation(GameTestMod.ID, "bang");

  private TerrainScenes() {}

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_lava", timeoutTicks = Scene.TIMEOUT)
  public static void noMobIsLuredIntoLava(GameTestHelper test) {
    lure("lava", plot -> plot.fill(-4, -1, 6, 4, -1, 14, Blocks.LAVA), 0).run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_bank", timeoutTicks = Scene.TIMEOUT)
  public static void aCrowdThatSkirtsLavaPushesNobodyIn(GameTestHelper test) {
    new Scene("lava bank")
        .trials(TRIALS)
        .withoutControl()
        .with(List.of(EntityType.ZOMBIE, EntityType.SPIDER, EntityType.PIGLIN))
        .on(plot -> plot.fill(-3, -1, 5, 3, -1, 9, Blocks.LAVA))
        .play(
            trial -> {
              trial.startInTheDark(Gait.CREEP, trial.plot.at(47, 47));
              for (int i = 0; i < 12; i++) {
                trial.enter(trial.plot.at(i % 4 * 2 - 3, -i / 4 * 2), trial.plot.at(0, 9));
              }
              trial
                  .pause(3)
                  .then(() -> bang(trial.plot, trial.plot.at(0.5, 10.5), 32))
                  .watch("one burns", () -> trial.mobs().stream().anyMatch(Mob::isOnFire))
                  .pause(40)
                  .until(() -> trial.mobs().stream().allMatch(Observe::isIdle), 600);
            })
        .atMost(0, "one burns")
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_dripstone", timeoutTicks = Scene.TIMEOUT)
  public static void noMobIsLuredOntoStalagmites(GameTestHelper test) {
    lure(
            "stalagmites",
            plot -> {
              plot.fill(-8, 0, -8, 8, 0, 8, Blocks.POINTED_DRIPSTONE);
              plot.fill(-4, 0, -4, 4, 2, 4, Blocks.STONE);
            },
            3)
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_cliff", timeoutTicks = Scene.TIMEOUT)
  public static void noMobIsLuredOffACliff(GameTestHelper test) {
    lure("cliff", plot -> plot.fill(-5, 11, -5, 5, 11, 5, Blocks.STONE), 12).run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_shade", timeoutTicks = Scene.TIMEOUT)
  public static void theUndeadAreNotLuredOutOfTheShade(GameTestHelper test) {
    lure("shade", plot -> plot.fill(-12, 3, -12, 12, 3, 5, Blocks.STONE), 0)
        .with(List.of(EntityType.ZOMBIE, EntityType.SKELETON))
        .atNoon()
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_water", timeoutTicks = Scene.TIMEOUT)
  public static void noMobIsLuredToDrown(GameTestHelper test) {
    lure("water", plot -> plot.fill(-6, -3, 4, 6, -1, 16, Blocks.WATER), 0).run(test);
  }

  /** A loud noise 10 blocks ahead, on the ground. */
  private static Scene lure(String name, Consumer<Plot> building, int height) {
    return new Scene(name)
        .trials(TRIALS)
        .withoutControl()
        .on(building)
        .play(
            trial -> {
              trial
                  .startInTheDark(Gait.CREEP, trial.plot.at(47, 47))
                  .enter(trial.plot.at(0.5, height, 0.5), trial.plot.at(0.5, -9))
                  .pause(3)
                  .then(() -> bang(trial.plot, trial.plot.at(0.5, 10.5), 32))
                  .watch("is hurt", () -> trial.mob().hurtTime > 0 || trial.mob().isOnFire())
                  .watch("sets out", () -> Observe.isInvestigating(trial.mob()))
                  .until("sets out", 40);
              awaitGivingUp(trial);
            })
        .atLeast(10, "sets out")
        .atMost(0, "is hurt")
        .atLeast(10, "gives up");
  }

  static void bang(Plot plot, Vec3 place, double range) {
    AperiOculosAPI.reportNoise(plot.level(), place, BANG, range, null);
  }

  private static void awaitGivingUp(Trial trial) {
    trial
        .watch(
            "gives up", Trial.lasting(SearchScenes.IDLE_TICKS, () -> Observe.isIdle(trial.mob())))
        .until("gives up", 1200);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_door", timeoutTicks = Scene.TIMEOUT)
  public static void aShutDoorStopsOnlyThoseWhoCannotOpenIt(GameTestHelper test) {
    Scene scene = new Scene("door").trials(TRIALS).withoutControl().on(TerrainScenes::buildHut);
    scene
        .play(TerrainScenes::shutHimselfIn)
        .atLeast(10, "gives up, or lets itself in")
        .atLeast(8, "comes to the door")
        .run(test);
  }

  private static void buildHut(Plot plot) {
    plot.fill(-3, 0, 0, 3, 3, 6, Blocks.OAK_PLANKS);
    plot.fill(-2, 0, 1, 2, 2, 5, Blocks.AIR);
    hangDoor(plot);
  }

  private static void hangDoor(Plot plot) {
    BlockState door =
        Blocks.OAK_DOOR
            .defaultBlockState()
            .setValue(DoorBlock.FACING, Direction.SOUTH)
            .setValue(DoorBlock.OPEN, true);
    plot.set(0, 0, 0, door);
    plot.set(0, 1, 0, door.setValue(DoorBlock.HALF, DoubleBlockHalf.UPPER));
  }

  private static void shutHimselfIn(Trial trial) {
    Vec3 step = trial.plot.at(0.5, -0.5);
    trial
        .then(() -> hangDoor(trial.plot))
        .startLit(Gait.WALK, step)
        .enter(step.add(0, 0, -12), step)
        .until(trial::isTargeted, 300)
        .given(trial::isTargeted)
        .go(Gait.WALK, trial.plot.at(0.5, 1.8))
        .then(() -> trial.player.use(trial.plot.block(0, 0, 0)))
        .go(Gait.CREEP, trial.plot.at(-1.5, 1.5))
        .watch("comes to the door", () -> Observe.isWithin(trial.mob(), 3, step))
        .watch("lets itself in", () -> SearchScenes.isFound(trial))
        .watch(
            "gives up, or lets itself in",
            Trial.lasting(
                SearchScenes.IDLE_TICKS,
                () -> trial.has("lets itself in") || Observe.isIdle(trial.mob())))
        .until("gives up, or lets itself in", 1200);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_ladder", timeoutTicks = Scene.TIMEOUT)
  public static void aMobGivesUpUnderATowerOrClimbsIt(GameTestHelper test) {
    new Scene("ladder")
        .trials(TRIALS)
        .withoutControl()
        .on(TerrainScenes::buildTower)
        .play(TerrainScenes::climbOutOfSight)
        .atLeast(10, "gives up, or finds him")
        .atMost(0, "falls")
        .run(test);
  }

  private static void buildTower(Plot plot) {
    plot.fill(-3, 0, 0, 3, 7, 8, Blocks.STONE_BRICKS);
    for (int y = 0; y <= 7; y++) {
      plot.set(
          0,
          y,
          -1,
          Blocks.LADDER.defaultBlockState().setValue(LadderBlock.FACING, Direction.NORTH));
    }
  }

  private static void climbOutOfSight(Trial trial) {
    Vec3 foot = trial.plot.at(0.5, -0.6);
    trial
        .startLit(Gait.WALK, foot)
        .enter(foot.add(0, 0, -13), foot)
        .until(trial::isTargeted, 300)
        .given(trial::isTargeted)
        .go(Gait.WALK, trial.plot.at(0.5, 5.5))
        .then(() -> trial.player.go(Gait.CREEP))
        .watch(
            "falls", () -> trial.mob().fallDistance > 3.5 && Observe.isInvestigating(trial.mob()))
        .watch(
            "finds him",
            Trial.lasting(20, () -> SearchScenes.isFound(trial) || trial.mob().isRemoved()))
        .watch(
            "gives up, or finds him",
            Trial.lasting(
                SearchScenes.IDLE_TICKS,
                () -> trial.has("finds him") || Observe.isIdle(trial.mob())))
        .until("gives up, or finds him", 1200);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "terrain_cave", timeoutTicks = Scene.TIMEOUT)
  public static void aNoiseDrawsAMobRoundTheBendOfATunnel(GameTestHelper test) {
    new Scene("tunnel")
        .trials(TRIALS)
        .withoutControl()
        .on(
            plot -> {
              plot.fill(-2, 0, -2, 10, 3, 10, Blocks.STONE);
              plot.fill(0, 0, 0, 1, 2, 8, Blocks.AIR);
              plot.fill(0, 0, 7, 8, 2, 8, Blocks.AIR);
            })
        .play(
            trial -> {
              Vec3 end = trial.plot.at(7, 8);
              trial
                  .startInTheDark(Gait.CREEP, trial.plot.at(47, 47))
                  .enter(trial.plot.at(1, 1), trial.plot.at(1, -9))
                  .pause(3)
                  .then(() -> bang(trial.plot, end, 32))
                  .watch("comes", () -> Observe.isWithin(trial.mob(), 3, end))
                  .until("comes", 300);
              awaitGivingUp(trial);
            })
        .atLeast(10, "comes")
        .atLeast(10, "gives up")
        .run(test);
  }
}
