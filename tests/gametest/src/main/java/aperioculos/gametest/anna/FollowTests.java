package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.ScriptedPlayer;
import io.github.Sorcery_Dynasties.anna.Activity;
import java.util.List;
import java.util.stream.IntStream;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.decoration.LeashFenceKnotEntity;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.DoubleBlockHalf;
import net.minecraftforge.gametest.GameTestHolder;

/** She keeps near the nearest player. */
@GameTestHolder(GameTestMod.ID)
public final class FollowTests {
  private FollowTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        Meadow.scene("follows_the_nearest", FollowTests::followsTheNearest),
        Meadow.scene("keeps_up_with_a_sprint", FollowTests::keepsUpWithASprint),
        Meadow.scene(
            "shuts_a_door_behind_her", (meadow, script) -> passesADoor(meadow, script, false)),
        Meadow.scene(
            "leaves_an_open_door_open", (meadow, script) -> passesADoor(meadow, script, true)),
        Meadow.scene("swims_a_river", FollowTests::swimsARiver),
        Meadow.scene("walks_round_lava", FollowTests::walksRoundLava),
        Meadow.scene("climbs_down_a_cliff", FollowTests::climbsDownACliff),
        Meadow.scene("catches_up", FollowTests::catchesUp),
        Meadow.scene("stays_on_a_lead", FollowTests::staysOnALead));
  }

  private static void followsTheNearest(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.join(0, 30))
        .then(() -> meadow.join(-20, 0))
        .within(10, "her to set off", () -> meadow.anna.activity() == Activity.FOLLOWING)
        .within(120, "her beside the nearer", () -> meadow.isNear(meadow.at(-20, 0), 3.5))
        .pause(20)
        .throughout(
            100,
            "her to rest, and not to crowd him",
            () ->
                meadow.anna.activity() == Activity.IDLE && !meadow.isNear(meadow.at(-20, 0), 1.5));
  }

  private static void keepsUpWithASprint(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(-40, -42))
        .then(
            () ->
                meadow
                    .join(-40, -40)
                    .go(ScriptedPlayer.Gait.SPRINT, meadow.at(40, -40), meadow.at(40, 40)))
        .throughout(560, "her near him", () -> meadow.isNear(meadow.him().position(), 12))
        .within(60, "him to arrive", () -> meadow.player().hasArrived());
  }

  private static void passesADoor(Meadow meadow, Script script, boolean isOpen) {
    BlockState door = Blocks.OAK_DOOR.defaultBlockState().setValue(DoorBlock.OPEN, isOpen);
    script
        .then(() -> meadow.enclose(-4, 0, 4, 9, Blocks.OAK_PLANKS))
        .then(() -> meadow.plot.set(0, 0, 0, door))
        .then(() -> meadow.plot.set(0, 1, 0, door.setValue(DoorBlock.HALF, DoubleBlockHalf.UPPER)))
        .then(() -> meadow.summon(6, 6))
        .then(() -> meadow.join(3, 7))
        .within(
            200,
            "her indoors beside him",
            () -> meadow.anna.getX() < meadow.at(4, 0).x && meadow.isNear(meadow.at(3, 7), 3.5))
        .pause(20)
        .expect(
            "the door as she found it",
            () -> meadow.level.getBlockState(meadow.plot.block(0, 0, 0)) == door);
  }

  private static void swimsARiver(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(-47, -3, -4, 47, -1, 4, Blocks.WATER))
        .then(() -> meadow.summon(0, -6))
        .then(() -> meadow.join(0, 9))
        .within(
            200,
            "her on the far bank",
            () -> meadow.anna.onGround() && meadow.isNear(meadow.at(0, 9), 3.5))
        .expect("her unhurt", () -> meadow.anna.getHealth() == 20);
  }

  private static void walksRoundLava(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(-5, -1, -2, 5, -1, 2, Blocks.LAVA))
        .then(() -> meadow.summon(0, -6))
        .then(() -> meadow.join(0, 9))
        .within(200, "her beside him", () -> meadow.isNear(meadow.at(0, 9), 3.5))
        .expect("her unhurt", () -> meadow.anna.getHealth() == 20 && !meadow.anna.isOnFire());
  }

  /** Its ledges are one block wide and three apart, and she has a run-up. */
  private static void climbsDownACliff(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(-2, 0, -8, 2, 11, 0, Blocks.STONE))
        .then(
            () ->
                IntStream.rangeClosed(1, 3)
                    .forEach(z -> meadow.plot.fill(-2, 0, z, 2, 11 - 3 * z, z, Blocks.STONE)))
        .then(() -> meadow.anna = Annas.summon(meadow.level, meadow.at(0, -7).add(0, 12, 0)))
        .then(() -> meadow.join(0, 14))
        .fromNowOn(() -> script.check(meadow.anna.getHealth() == 20, "her unhurt"))
        .within(190, "her beside him", () -> meadow.isNear(meadow.at(0, 14), 3.5));
  }

  private static void catchesUp(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(-2, 0, -2, 2, 19, 2, Blocks.STONE))
        .then(() -> meadow.summon(0, -8))
        .then(() -> meadow.join(0, 0).startAt(meadow.at(0, 0).add(0, 20, 0)))
        .throughout(
            200, "her to try on foot first", () -> meadow.anna.getY() < meadow.at(0, 0).y + 2)
        .within(100, "her on the tower", () -> meadow.isNear(meadow.him().position(), 3));
  }

  private static void staysOnALead(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(0, 0, 0, 0, 0, 0, Blocks.OAK_FENCE))
        .then(() -> meadow.summon(2, 0))
        .then(
            () ->
                meadow.anna.setLeashedTo(
                    LeashFenceKnotEntity.getOrCreateKnot(meadow.level, meadow.plot.block(0, 0, 0)),
                    true))
        .then(() -> meadow.join(0, 30))
        .throughout(300, "her at the post", () -> meadow.isNear(meadow.at(0, 0), 4));
  }
}
