package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.anna.Content;
import java.util.List;
import java.util.function.BiConsumer;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.MobSpawnType;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.entity.vehicle.Boat;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraftforge.gametest.GameTestHolder;

/** A world has one Anna, who starts each test with seven apples. */
@GameTestHolder(GameTestMod.ID)
public final class OnlyOneTests {
  private OnlyOneTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        scene("extra_by_command", OnlyOneTests::refusesACommand),
        scene("extra_by_egg", OnlyOneTests::refusesAnEgg),
        scene("extra_from_an_old_chunk", OnlyOneTests::refusesAnOldCopy),
        scene(
            "extra_while_she_is_unloaded",
            (meadow, script) -> staysWhileUnloaded(meadow, script, Level.OVERWORLD)),
        scene(
            "extra_while_she_is_in_the_nether",
            (meadow, script) -> staysWhileUnloaded(meadow, script, Level.NETHER)),
        scene("extra_while_she_is_dead", OnlyOneTests::refusesExtrasWhileDead),
        scene("passes_a_portal", OnlyOneTests::passesAPortal),
        scene("returns_whole_if_discarded", OnlyOneTests::returnsWholeIfDiscarded),
        scene("returns_whole_if_converted", OnlyOneTests::returnsWholeIfConverted),
        scene("logs_out_in_a_boat", OnlyOneTests::logsOutInABoat),
        scene("is_dismissed_on_a_lead", OnlyOneTests::isDismissedOnALead),
        scene("is_dismissed_for_good", OnlyOneTests::isDismissedForGood),
        scene("is_dismissed_while_unloaded", OnlyOneTests::isDismissedWhileUnloaded),
        scene("is_dismissed_while_dead", OnlyOneTests::isDismissedWhileDead));
  }

  private static TestFunction scene(String name, BiConsumer<Meadow, Script> scene) {
    return Meadow.scene(
        name,
        (meadow, script) -> {
          script
              .then(() -> meadow.summon(-12, 0))
              .then(() -> meadow.giveApples(7))
              .pause(2)
              .fromNowOn(
                  () -> script.check(Annas.all(meadow.server).size() <= 1, "no second Anna"));
          scene.accept(meadow, script);
        });
  }

  private static void refusesACommand(Meadow meadow, Script script) {
    script
        .then(
            () -> meadow.command("summon aol:anna ~ ~ ~ {HandItems: [{id: apple, Count: 3}, {}]}"))
        .pause(2)
        .expect("only the original", () -> isOnlyTheOriginal(meadow))
        .expect("what the extra held", () -> meadow.applesOnTheGround() == 3)
        .expect(
            "a word why",
            () -> meadow.chat().stream().anyMatch(line -> line.contains("only one anna")));
  }

  private static void refusesAnEgg(Meadow meadow, Script script) {
    Item egg = Content.SPAWN_EGG.get();
    script
        .then(() -> meadow.join(20, 0).hold(InteractionHand.MAIN_HAND, egg))
        .then(() -> meadow.player().use(meadow.plot.block(20, -1, 0)))
        .expect("the egg used", () -> meadow.him().getInventory().countItem(egg) == 63)
        .within(
            20,
            "the egg back",
            () ->
                meadow.him().getInventory().countItem(egg) == 64
                    || meadow.plot.entities(ItemEntity.class).stream()
                        .anyMatch(item -> item.getItem().is(egg)))
        .expect("only the original", () -> isOnlyTheOriginal(meadow));
  }

  private static void refusesAnOldCopy(Meadow meadow, Script script) {
    var copy = new CompoundTag();
    script
        .then(() -> meadow.anna.save(copy))
        .then(() -> loadWithChunk(meadow, copy))
        .then(() -> copy.remove("UUID"))
        .then(() -> loadWithChunk(meadow, copy))
        .pause(2)
        .expect("only the original", () -> isOnlyTheOriginal(meadow))
        .expect("no apple doubled", () -> meadow.applesOnTheGround() == 0);
  }

  private static void staysWhileUnloaded(
      Meadow meadow, Script script, ResourceKey<Level> dimension) {
    var copy = new CompoundTag();
    var outpost = new Outpost(meadow.server.getLevel(dimension));
    script.then(() -> meadow.anna.save(copy));
    sendAway(meadow, script, outpost)
        .then(() -> loadWithChunk(meadow, copy))
        .then(() -> loadWithChunk(meadow, exactCopy(meadow)))
        .then(() -> meadow.command("summon aol:anna"))
        .throughout(150, "no Anna in her place", meadow::findsNone)
        .then(() -> meadow.command("anna where"))
        .expect(
            "to be told where she is",
            () ->
                meadow
                    .chat()
                    .contains(
                        "anna was last at %s in %s."
                            .formatted(outpost.coordinates(0), dimension.location())));
    outpost
        .load(script)
        .within(2, "her back", meadow::findsOne)
        .expect(
            "the original, with her apples",
            () ->
                meadow.anna.getUUID().equals(copy.getUUID("UUID"))
                    && meadow.applesCarried() == 7
                    && meadow.isNear(outpost.middle(), 1))
        .expect("no apple doubled", () -> meadow.applesOnTheGround() == 0)
        .then(outpost::release);
  }

  private static void refusesExtrasWhileDead(Meadow meadow, Script script) {
    var copy = new CompoundTag();
    script
        .then(() -> meadow.anna.save(copy))
        .then(() -> meadow.anna.kill())
        .pause(30)
        .then(() -> loadWithChunk(meadow, copy))
        .then(() -> meadow.command("summon aol:anna"))
        .expect("neither to join", meadow::findsNone)
        .within(80, "her return", meadow::findsOne)
        .expect(
            "seven apples in all",
            () -> meadow.applesCarried() == 0 && meadow.applesOnTheGround() == 7);
  }

  private static void passesAPortal(Meadow meadow, Script script) {
    ServerLevel end = meadow.server.getLevel(Level.END);
    var platform = new ChunkPos(ServerLevel.END_SPAWN_POINT);
    script
        .then(() -> end.setChunkForced(platform.x, platform.z, true))
        .within(
            Script.PATIENTLY,
            "the End loaded",
            () -> end.isPositionEntityTicking(ServerLevel.END_SPAWN_POINT))
        .then(() -> meadow.anna.setItemSlot(EquipmentSlot.OFFHAND, new ItemStack(Items.APPLE)))
        .then(() -> meadow.plot.fill(-12, -1, 0, -12, -1, 0, Blocks.END_PORTAL))
        .within(40, "her in the End", () -> meadow.findsOne() && meadow.anna.level() == end)
        .throughout(
            150,
            "her to stay, with all her apples",
            () -> meadow.findsOne() && meadow.anna.level() == end && meadow.applesCarried() == 8)
        .then(
            () ->
                end.setBlockAndUpdate(
                    meadow.anna.blockPosition().below(), Blocks.END_PORTAL.defaultBlockState()))
        .within(40, "her home", () -> meadow.findsOne() && meadow.anna.level() == meadow.level)
        .expect(
            "all her apples", () -> meadow.applesCarried() == 8 && meadow.applesOnTheGround() == 0)
        .then(() -> end.setChunkForced(platform.x, platform.z, false));
  }

  /** As a mod does that clears mobs away, or that keeps one in an item. */
  private static void returnsWholeIfDiscarded(Meadow meadow, Script script) {
    var copy = new CompoundTag();
    script
        .then(() -> meadow.anna.save(copy))
        .then(() -> meadow.anna.discard())
        .within(101, "her return", meadow::findsOne)
        .then(() -> loadWithChunk(meadow, copy))
        .pause(2)
        .expect("only her", () -> isOnlyTheOriginal(meadow) && meadow.applesOnTheGround() == 0);
  }

  private static void returnsWholeIfConverted(Meadow meadow, Script script) {
    script
        .then(() -> meadow.anna.setItemSlot(EquipmentSlot.OFFHAND, new ItemStack(Items.APPLE)))
        .then(() -> meadow.anna.convertTo(EntityType.VILLAGER, true))
        .within(101, "her return", meadow::findsOne)
        .expect(
            "her backpack with her, and what she held with the other",
            () ->
                meadow.applesCarried() == 7
                    && meadow
                        .plot
                        .entities(Villager.class)
                        .get(0)
                        .getOffhandItem()
                        .is(Items.APPLE));
  }

  /** The game saves a boat and all who are in it with the player who leaves. */
  private static void logsOutInABoat(Meadow meadow, Script script) {
    Runnable board =
        () -> {
          Boat boat =
              EntityType.BOAT.spawn(meadow.level, meadow.plot.block(0, 0, 0), MobSpawnType.COMMAND);
          meadow.him().startRiding(boat);
          meadow.anna.startRiding(boat);
        };
    script
        .then(() -> meadow.join(0, 0))
        .then(board)
        .then(meadow::leave)
        .throughout(20, "her gone with him", meadow::findsNone)
        .then(meadow::rejoin)
        .expect(
            "her back in his boat",
            () -> meadow.findsOne() && meadow.anna.isPassengerOfSameVehicle(meadow.him()))
        .then(meadow::leave)
        .within(102, "her to return without him", meadow::findsOne)
        .then(meadow::rejoin)
        .pause(2)
        .expect(
            "him alone in his boat", () -> meadow.him().getVehicle().getPassengers().size() == 1)
        .expect("only her", () -> isOnlyTheOriginal(meadow) && meadow.applesOnTheGround() == 0)
        .then(() -> meadow.him().stopRiding());
  }

  private static void isDismissedOnALead(Meadow meadow, Script script) {
    script
        .then(() -> meadow.join(-12, 2).hold(InteractionHand.MAIN_HAND, Items.LEAD))
        .then(() -> meadow.player().interact(meadow.anna))
        .then(() -> meadow.command("anna dismiss"))
        .expect(
            "the lead on the ground",
            () ->
                meadow.plot.entities(ItemEntity.class).stream()
                        .filter(item -> item.getItem().is(Items.LEAD))
                        .count()
                    == 1);
  }

  private static void isDismissedForGood(Meadow meadow, Script script) {
    var copy = new CompoundTag();
    script
        .then(() -> meadow.anna.save(copy))
        .then(
            () ->
                meadow
                    .server
                    .getCommands()
                    .performPrefixedCommand(meadow.operator().withPermission(1), "anna dismiss"))
        .expect("only operators to dismiss her", () -> isOnlyTheOriginal(meadow))
        .expect("her dismissed", () -> meadow.command("anna dismiss") == 1)
        .then(() -> loadWithChunk(meadow, copy))
        .throughout(250, "no Anna", meadow::findsNone)
        .expect("her apples on the ground", () -> meadow.applesOnTheGround() == 7)
        .expect("nobody left to dismiss", () -> meadow.command("anna dismiss") == 0)
        .then(() -> meadow.command("summon aol:anna"))
        .expect("a new Anna", () -> meadow.findsOne() && meadow.applesCarried() == 0);
  }

  private static void isDismissedWhileUnloaded(Meadow meadow, Script script) {
    var outpost = new Outpost(meadow.level);
    sendAway(meadow, script, outpost)
        .then(() -> meadow.command("anna dismiss"))
        .expect("her apples at the operator's feet", () -> meadow.applesOnTheGround() == 7);
    outpost.load(script).throughout(150, "no Anna", meadow::findsNone).then(outpost::release);
  }

  private static void isDismissedWhileDead(Meadow meadow, Script script) {
    script
        .then(() -> meadow.anna.kill())
        .then(() -> meadow.command("anna dismiss"))
        .throughout(250, "no Anna", meadow::findsNone)
        .expect("seven apples", () -> meadow.applesOnTheGround() == 7);
  }

  /** By command, to where her chunk then unloads. */
  static Script sendAway(Meadow meadow, Script script, Outpost outpost) {
    outpost
        .load(script)
        .then(
            () ->
                meadow.command(
                    "execute in %s run tp %s %s"
                        .formatted(
                            outpost.level().dimension().location(),
                            meadow.anna.getStringUUID(),
                            outpost.coordinates(0))))
        .pause(10)
        .expect("her there", () -> meadow.findsOne() && meadow.anna.level() == outpost.level());
    return outpost
        .unload(script)
        .expect(
            "her unloaded",
            () -> meadow.anna.getRemovalReason() == Entity.RemovalReason.UNLOADED_TO_CHUNK);
  }

  /** Of her as she was unloaded, but on the meadow. */
  private static CompoundTag exactCopy(Meadow meadow) {
    AnnaEntity copy = Content.ANNA.get().create(meadow.level);
    copy.restoreFrom(meadow.anna);
    copy.setPos(meadow.at(0, 0));
    return copy.serializeNBT();
  }

  private static void loadWithChunk(Meadow meadow, CompoundTag saved) {
    meadow.level.addLegacyChunkEntities(EntityType.create(saved, meadow.level).stream());
  }

  private static boolean isOnlyTheOriginal(Meadow meadow) {
    return Annas.all(meadow.server).equals(List.of(meadow.anna)) && meadow.applesCarried() == 7;
  }
}
