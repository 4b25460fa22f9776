package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraftforge.gametest.GameTestHolder;

/** Her death is announced, and she returns. */
@GameTestHolder(GameTestMod.ID)
public final class DeathTests {
  private DeathTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        diesOf(
            "a_monster",
            "anna was slain by Husk",
            meadow -> meadow.spawn(EntityType.HUSK, 0, 1).setTarget(meadow.anna)),
        diesOf(
            "a_player",
            "anna was slain by Friend0",
            meadow -> meadow.join(0, 2).attack(meadow.anna)),
        diesOf("fire", "anna burned to death", meadow -> meadow.anna.setSecondsOnFire(10)),
        diesOf(
            "lava",
            "anna tried to swim in lava",
            meadow -> meadow.plot.fill(0, 0, 0, 0, 0, 0, Blocks.LAVA)),
        diesOf(
            "a_fall",
            "anna fell from a high place",
            meadow -> meadow.command("tp @e[type=aol:anna] ~ ~30 ~")),
        diesOf("drowning", "anna drowned", DeathTests::flood),
        diesOf(
            "the_void",
            "anna fell out of the world",
            meadow -> meadow.command("tp @e[type=aol:anna] ~ -200 ~")),
        Meadow.scene("dies_quietly_by_the_game_rule", DeathTests::diesQuietly),
        Meadow.scene("is_saved_by_a_totem", DeathTests::isSavedByATotem),
        returns("at_her_bed", true, meadow -> {}),
        returns(
            "at_the_spawn_if_her_bed_is_gone",
            false,
            meadow -> meadow.level.destroyBlock(meadow.plot.block(0, 0, 10), false)),
        returns("at_the_spawn_if_her_bed_is_blocked", false, DeathTests::buryBed),
        Meadow.scene("returns_from_another_dimension", DeathTests::returnsFromAnotherDimension),
        Meadow.scene("returns_from_an_unloaded_place", DeathTests::returnsFromAnUnloadedPlace),
        Meadow.scene("returns_clear_of_lava", DeathTests::returnsClearOfLava));
  }

  private static TestFunction diesOf(String cause, String message, Consumer<Meadow> peril) {
    return Meadow.scene(
        "dies_of_" + cause,
        (meadow, script) ->
            script
                .then(() -> meadow.summon(0, 0))
                .then(() -> meadow.anna.getAttribute(Attributes.MAX_HEALTH).setBaseValue(1))
                .then(() -> meadow.anna.setHealth(0.1f))
                .then(() -> peril.accept(meadow))
                .within(600, "her death", meadow::findsNone)
                .expect(message, () -> Collections.frequency(meadow.chat(), message) == 1));
  }

  private static void flood(Meadow meadow) {
    meadow.plot.fill(-1, 0, -1, 1, 3, 1, Blocks.GLASS);
    meadow.plot.fill(0, 0, 0, 0, 2, 0, Blocks.WATER);
  }

  private static void diesQuietly(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.command("gamerule showDeathMessages false"))
        .then(() -> meadow.anna.kill())
        .then(() -> meadow.command("gamerule showDeathMessages true"))
        .expect(
            "no word of it", () -> meadow.chat().stream().noneMatch(line -> line.contains("anna")))
        .within(101, "her return", meadow::findsOne);
  }

  private static void isSavedByATotem(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(0, 0))
        .then(
            () ->
                meadow.anna.setItemSlot(
                    EquipmentSlot.OFFHAND, new ItemStack(Items.TOTEM_OF_UNDYING)))
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().generic(), 100))
        .throughout(
            150, "the same Anna", () -> Annas.all(meadow.server).equals(List.of(meadow.anna)));
  }

  private static TestFunction returns(String where, boolean isAtBed, Consumer<Meadow> meanwhile) {
    return Meadow.scene(
        "returns_" + where,
        (meadow, script) ->
            SleepTests.putToBed(meadow, script)
                .then(() -> meadow.level.setDayTime(Meadow.NOON))
                .within(4, "her up", () -> !meadow.anna.isSleeping())
                .then(() -> meadow.command("tp @e[type=aol:anna] ~20 ~ ~"))
                .then(() -> meadow.anna.setCustomName(Component.literal("Annie")))
                .then(() -> meadow.giveApples(7))
                .then(() -> meadow.anna.kill())
                .then(() -> meanwhile.accept(meadow))
                .throughout(99, "no Anna yet", meadow::findsNone)
                .within(2, "her return", meadow::findsOne)
                .expect(
                    "her " + where,
                    () -> meadow.isNear(isAtBed ? meadow.at(0, 10) : meadow.at(-20, -20), 2))
                .expect(
                    "her well, under her name",
                    () ->
                        meadow.anna.getHealth() == 20
                            && meadow.anna.getName().getString().equals("Annie"))
                .expect(
                    "her apples where she fell",
                    () -> meadow.applesCarried() == 0 && meadow.applesOnTheGround() == 7));
  }

  private static void buryBed(Meadow meadow) {
    meadow.plot.fill(-3, 0, 6, 3, 2, 13, Blocks.STONE);
    meadow.placeBed(0, 10);
  }

  private static void returnsFromAnotherDimension(Meadow meadow, Script script) {
    var nether = new Outpost(meadow.server.getLevel(Level.NETHER));
    nether
        .load(script)
        .then(() -> Annas.summon(nether.level(), nether.middle()).kill())
        .then(nether::release)
        .within(101, "her return", meadow::findsOne)
        .expect(
            "her at the spawn",
            () -> meadow.anna.level() == meadow.level && meadow.isNear(meadow.at(-20, -20), 1));
  }

  private static void returnsFromAnUnloadedPlace(Meadow meadow, Script script) {
    script
        .then(() -> Annas.summon(meadow.level, meadow.at(0, 9000)).kill())
        .within(101, "her return", meadow::findsOne)
        .expect(
            "the place of her death unloaded",
            () -> !meadow.level.isLoaded(meadow.plot.block(0, 0, 9000)));
  }

  private static void returnsClearOfLava(Meadow meadow, Script script) {
    script
        .then(() -> meadow.plot.fill(-21, -1, -21, -19, -1, -19, Blocks.LAVA))
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.anna.kill())
        .within(101, "her return", meadow::findsOne)
        .throughout(
            40,
            "her unhurt near the spawn",
            () -> meadow.anna.getHealth() == 20 && meadow.isNear(meadow.at(-20, -20), 24));
  }
}
