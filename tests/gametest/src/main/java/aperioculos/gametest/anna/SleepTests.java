package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import io.github.Sorcery_Dynasties.anna.Activity;
import java.util.List;
import java.util.Optional;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.village.poi.PoiTypes;
import net.minecraft.world.entity.monster.Husk;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Blocks;
import net.minecraftforge.gametest.GameTestHolder;

/** Her nights. */
@GameTestHolder(GameTestMod.ID)
public final class SleepTests {
  private SleepTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        Meadow.scene("sleeps_from_dusk_to_dawn", SleepTests::sleepsFromDuskToDawn),
        Meadow.scene("wakes_when_hurt", SleepTests::wakesWhenHurt),
        Meadow.scene("wakes_when_her_bed_breaks", SleepTests::wakesWhenHerBedBreaks),
        Meadow.scene("gives_up_her_bed", SleepTests::givesUpHerBedToAPlayer),
        Meadow.scene("leaves_no_bed_occupied", SleepTests::leavesNoBedOccupied),
        Meadow.scene("wakes_in_another_dimension", SleepTests::wakesInAnotherDimension),
        Meadow.scene("takes_only_a_free_bed", SleepTests::takesOnlyAFreeBed),
        Meadow.scene("follows_without_a_bed", SleepTests::followsWithoutABed),
        Meadow.scene("uses_no_bed_that_explodes", SleepTests::usesNoBedThatExplodes));
  }

  /** In a bed whose head is at 0, 10. */
  static Script putToBed(Meadow meadow, Script script) {
    return script
        .then(() -> meadow.placeBed(0, 10))
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.level.setDayTime(Meadow.NIGHT))
        .within(300, "her asleep", () -> isAsleepAt(meadow, 0, 10));
  }

  static boolean isAsleepAt(Meadow meadow, int x, int z) {
    return meadow.anna.getSleepingPos().equals(Optional.of(meadow.plot.block(x, 0, z)))
        && meadow.anna.hasPose(Pose.SLEEPING)
        && meadow.anna.activity() == Activity.SLEEPING
        && isOccupied(meadow, x, z);
  }

  static boolean isOccupied(Meadow meadow, int x, int z) {
    return meadow.level.getBlockState(meadow.plot.block(x, 0, z)).getValue(BedBlock.OCCUPIED);
  }

  private static void sleepsFromDuskToDawn(Meadow meadow, Script script) {
    script
        .then(() -> meadow.placeBed(0, 20))
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.join(2, 0))
        .then(() -> meadow.level.setDayTime(12_000))
        .throughout(150, "her up by day", () -> meadow.anna.activity() == Activity.IDLE)
        .then(() -> meadow.level.setDayTime(12_600))
        .within(10, "her to set off", () -> meadow.anna.activity() == Activity.GOING_TO_BED)
        .within(200, "her asleep", () -> isAsleepAt(meadow, 0, 20))
        .then(() -> meadow.level.setDayTime(23_400))
        .throughout(200, "her asleep", () -> isAsleepAt(meadow, 0, 20))
        .then(() -> meadow.level.setDayTime(23_500))
        .within(
            4,
            "her up, and the bed free",
            () -> meadow.anna.hasPose(Pose.STANDING) && !isOccupied(meadow, 0, 20))
        .within(150, "her back with him", () -> meadow.isNear(meadow.at(2, 0), 3.5));
  }

  private static void wakesWhenHurt(Meadow meadow, Script script) {
    putToBed(meadow, script)
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().generic(), 1))
        .throughout(90, "her awake", () -> !meadow.anna.isSleeping() && !isOccupied(meadow, 0, 10))
        .within(200, "her asleep again", () -> isAsleepAt(meadow, 0, 10))
        .then(
            () ->
                meadow.anna.hurt(
                    meadow.level.damageSources().mobAttack(meadow.spawn(EntityType.HUSK, 2, 10)),
                    1))
        .within(60, "her to hit back", () -> meadow.anna.getLastHurtMob() instanceof Husk);
  }

  private static void wakesWhenHerBedBreaks(Meadow meadow, Script script) {
    putToBed(meadow, script)
        .then(() -> meadow.level.destroyBlock(meadow.plot.block(0, 0, 10), false))
        .within(
            6,
            "her up",
            () -> meadow.anna.hasPose(Pose.STANDING) && meadow.anna.activity() == Activity.IDLE);
  }

  private static void givesUpHerBedToAPlayer(Meadow meadow, Script script) {
    putToBed(meadow, script)
        .then(() -> meadow.join(1, 9))
        .pause(2)
        .then(() -> meadow.player().use(meadow.plot.block(0, 0, 9)))
        .expect("him in bed", () -> meadow.him().isSleeping())
        .then(() -> meadow.him().stopSleepInBed(true, true))
        .throughout(250, "her to leave him his bed", () -> !meadow.anna.isSleeping());
  }

  private static void leavesNoBedOccupied(Meadow meadow, Script script) {
    putToBed(meadow, script)
        .then(() -> meadow.command("tp @e[type=aol:anna] ~ ~ ~"))
        .within(
            4,
            "her up where she was sent",
            () ->
                !meadow.anna.isSleeping()
                    && meadow.isNear(meadow.at(0, 0), 1)
                    && !isOccupied(meadow, 0, 10))
        .within(300, "her asleep again", () -> isAsleepAt(meadow, 0, 10))
        .then(() -> meadow.command("anna dismiss"))
        .expect("the bed free", () -> !isOccupied(meadow, 0, 10));
  }

  private static void wakesInAnotherDimension(Meadow meadow, Script script) {
    var nether = new Outpost(meadow.server.getLevel(Level.NETHER));
    nether
        .load(putToBed(meadow, script))
        .then(
            () ->
                meadow.command(
                    "execute in the_nether run tp @e[type=aol:anna] " + nether.coordinates(0)))
        .throughout(
            20,
            "her up where she was sent",
            () ->
                meadow.findsOne()
                    && meadow.anna.hasPose(Pose.STANDING)
                    && meadow.isNear(nether.middle(), 1))
        .expect("the bed free", () -> !isOccupied(meadow, 0, 10))
        .then(() -> Annas.dismiss(meadow.server))
        .then(nether::release);
  }

  /** The nearer beds are a villager's, a player's, and walled in. */
  private static void takesOnlyAFreeBed(Meadow meadow, Script script) {
    script
        .then(() -> meadow.placeBed(-4, 0))
        .then(() -> meadow.spawn(EntityType.VILLAGER, -6, 0))
        .within(
            400,
            "the villager to claim a bed",
            () ->
                meadow
                    .plot
                    .entities(Villager.class)
                    .get(0)
                    .getBrain()
                    .hasMemoryValue(MemoryModuleType.HOME))
        .then(() -> meadow.enclose(-2, 3, 2, 8, Blocks.GLASS))
        .then(() -> meadow.placeBed(0, 6))
        .then(
            () ->
                meadow
                    .join(3, -3)
                    .entity()
                    .setRespawnPosition(Level.OVERWORLD, meadow.placeBed(4, 0), 0, false, false))
        .then(() -> meadow.placeBed(0, -20))
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.level.setDayTime(Meadow.NIGHT))
        .within(300, "her asleep", () -> meadow.anna.isSleeping())
        .expect("her in the free bed", () -> isAsleepAt(meadow, 0, -20));
  }

  private static void followsWithoutABed(Meadow meadow, Script script) {
    script
        .then(() -> meadow.level.setDayTime(Meadow.NIGHT))
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.join(0, 15))
        .within(120, "her beside him", () -> meadow.isNear(meadow.at(0, 15), 3.5));
  }

  private static void usesNoBedThatExplodes(Meadow meadow, Script script) {
    script.then(() -> meadow.level.setDayTime(Meadow.NIGHT));
    for (var dimension : List.of(Level.NETHER, Level.END)) {
      var site = new Outpost(meadow.server.getLevel(dimension));
      site.load(script)
          .then(
              () ->
                  meadow.command(
                      "execute in %s run setblock %s red_bed[part=head]"
                          .formatted(dimension.location(), site.coordinates(3))))
          .then(() -> meadow.anna = Annas.summon(site.level(), site.middle()))
          .throughout(250, "her to stay up", () -> meadow.anna.activity() == Activity.IDLE)
          .expect(
              "her to have lived beside a bed",
              () ->
                  meadow.anna.tickCount >= 250
                      && site.level()
                          .getPoiManager()
                          .existsAtPosition(PoiTypes.HOME, site.block(3)))
          .then(() -> Annas.dismiss(meadow.server))
          .then(site::release);
    }
  }
}
