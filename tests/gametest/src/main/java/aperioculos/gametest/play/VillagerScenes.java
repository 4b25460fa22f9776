package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.List;
import net.minecraft.core.Direction;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.animal.IronGolem;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.entity.schedule.Activity;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Villagers panic only at a zombie that they have perceived, and iron farms work all the same. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class VillagerScenes {
  /** A villager's sensors run once a second, and one feeds the other. */
  private static final int PANIC_TICKS = 45;

  private VillagerScenes() {}

  @GameTest(template = Arena.TEMPLATE, batch = "scene_panic", timeoutTicks = Scene.TIMEOUT)
  public static void aVillagerPanicsOnlyAtAZombieThatItPerceives(GameTestHelper test) {
    new Scene("panic")
        .with(List.of(EntityType.VILLAGER))
        .atNoon()
        .on(VillagerScenes::buildSilentCage)
        .play(VillagerScenes::standWithItsBackTurned)
        .play(
            trial ->
                meetZombie(trial, 1)
                    .watch("facing it, panics", () -> isPanicking(trial.mob()))
                    .pause(Trial.SCAN_TICKS)
                    .given(() -> isPanicking(trial.mob()) || facesZombie(trial))
                    .until("facing it, panics", 200))
        .atMost(0, "panics with its back turned")
        .atLeast(10, "facing it, panics", PANIC_TICKS)
        .run(test);
  }

  /** Wool silences the zombie's feet, and the roof keeps the sun off. */
  private static void buildSilentCage(Plot plot) {
    plot.fill(-1, -1, 5, 1, -1, 7, Blocks.WHITE_WOOL);
    plot.fill(-1, 0, 5, 1, 0, 7, Blocks.OAK_FENCE);
    plot.fill(0, 0, 6, 0, 0, 6, Blocks.AIR);
    plot.fill(-1, 2, 5, 1, 2, 7, Blocks.STONE);
  }

  private static Trial meetZombie(Trial trial, int facingZ) {
    Vec3 place = trial.plot.at(0.5, 0.5);
    return trial
        .startInTheDark(Gait.CREEP, trial.plot.at(47, 47))
        .enter(place, place.add(0, 0, facingZ))
        .then(() -> trial.spawn(EntityType.ZOMBIE, trial.plot.at(0.5, 6.5), place));
  }

  private static void standWithItsBackTurned(Trial trial) {
    boolean[] hasTurned = {false};
    meetZombie(trial, -1)
        .watch(
            "panics with its back turned",
            () -> {
              hasTurned[0] |= facesZombie(trial);
              return !hasTurned[0] && isPanicking(trial.mob());
            })
        .pause(PANIC_TICKS)
        .given(() -> !hasTurned[0] || trial.has("panics with its back turned"));
  }

  private static boolean facesZombie(Trial trial) {
    return Observe.faces(trial.mob(), trial.mobs().get(1).position());
  }

  private static boolean isPanicking(Mob villager) {
    return villager.getBrain().isActive(Activity.PANIC);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_iron", timeoutTicks = Scene.TIMEOUT)
  public static void villagersPanicAndSummonAGolem(GameTestHelper test) {
    new Scene("iron farm")
        .with(List.of(EntityType.ZOMBIE))
        .on(
            plot -> {
              plot.fill(-2, 0, -2, 2, 0, 6, Blocks.OAK_FENCE);
              plot.fill(-1, 0, -1, 1, 0, 1, Blocks.AIR);
              plot.fill(0, 0, 5, 0, 0, 5, Blocks.AIR);
            })
        .play(VillagerScenes::frightenVillagers)
        .atLeast(10, "a golem comes")
        .run(test);
  }

  private static void frightenVillagers(Trial trial) {
    Vec3 cell = trial.plot.at(0.5, 5.5);
    trial.startLit(Gait.WALK, trial.plot.at(30, 30)).enter(cell, trial.plot.at(0.5, 9));
    for (int x = -1; x <= 1; x++) {
      Vec3 place = trial.plot.at(x + 0.5, 0.5);
      trial.then(
          () ->
              trial
                  .spawn(EntityType.VILLAGER, place, place.add(0, 0, -1))
                  .getBrain()
                  .setMemory(MemoryModuleType.LAST_SLEPT, trial.plot.level().getGameTime()));
    }
    awaitGolem(trial);
  }

  private static void awaitGolem(Trial trial) {
    trial
        .watch("a golem comes", () -> !trial.plot.entities(IronGolem.class).isEmpty())
        .until("a golem comes", 600);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_iron_beds", timeoutTicks = Scene.TIMEOUT)
  public static void aZombieBehindAShutterWakesAnUnlitIronFarm(GameTestHelper test) {
    new Scene("iron farm with beds")
        .with(List.of(EntityType.ZOMBIE))
        .on(VillagerScenes::buildDormitory)
        .play(VillagerScenes::openShutterOnSleepers)
        .atLeast(10, "a golem comes")
        .atLeast(10, "all slept")
        .run(test);
  }

  private static void buildDormitory(Plot plot) {
    plot.fill(-2, -1, -2, 2, 2, 5, Blocks.WHITE_WOOL);
    plot.fill(-1, 0, -1, 1, 1, 2, Blocks.AIR);
    plot.fill(0, 0, 4, 0, 1, 4, Blocks.AIR);
    for (int x = -1; x <= 1; x++) {
      placeBed(plot, x, -1);
    }
  }

  /** Its head is one block to the south. */
  static void placeBed(Plot plot, int x, int z) {
    BlockState bed = Blocks.RED_BED.defaultBlockState().setValue(BedBlock.FACING, Direction.SOUTH);
    plot.set(x, 0, z, bed);
    plot.set(x, 0, z + 1, bed.setValue(BedBlock.PART, BedPart.HEAD));
  }

  private static void openShutterOnSleepers(Trial trial) {
    trial
        .then(() -> setShutter(trial.plot, Blocks.WHITE_WOOL))
        .startInTheDark(Gait.CREEP, trial.plot.at(30, 30))
        .enter(trial.plot.at(0.5, 4.5), trial.plot.at(0.5, 9));
    for (int x = -1; x <= 1; x++) {
      Vec3 place = trial.plot.at(x + 0.5, 1.5);
      trial.then(() -> trial.spawn(EntityType.VILLAGER, place, place.add(0, 0, -1)));
    }
    trial
        .watch("all slept", () -> allSleep(trial))
        .until("all slept", 600)
        .stopWatching("all slept")
        .then(() -> setShutter(trial.plot, Blocks.AIR));
    awaitGolem(trial);
    // The dead give up their beds, and the discarded do not.
    trial.then(() -> trial.plot.entities(Villager.class).forEach(Villager::kill));
  }

  private static boolean allSleep(Trial trial) {
    return trial.plot.entities(Villager.class).stream().allMatch(Villager::isSleeping);
  }

  private static void setShutter(Plot plot, Block block) {
    plot.fill(-1, 1, 3, 1, 1, 3, block);
  }
}
