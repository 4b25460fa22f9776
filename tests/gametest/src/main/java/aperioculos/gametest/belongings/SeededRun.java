package aperioculos.gametest.belongings;

import aperioculos.gametest.anna.Annas;
import com.google.common.collect.Maps;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.ChunkPos;

/** Does things to Anna in a seeded order, and counts all items and Annas after each. */
final class SeededRun {
  private static final List<Item> ITEMS =
      List.of(
          Items.APPLE,
          Items.DIRT,
          Items.ENDER_PEARL,
          Items.WOODEN_SWORD,
          Items.IRON_AXE,
          Items.GOLDEN_SWORD,
          Items.NETHERITE_SWORD,
          Items.LEATHER_HELMET,
          Items.DIAMOND_HELMET,
          Items.CHAINMAIL_BOOTS,
          Items.IRON_BOOTS,
          Items.SHIELD);

  private final GameTestHelper test;
  private final GameTestSequence steps;
  private final MinecraftServer server;
  private final Ledger ledger;
  private final long seed;
  private final Random random;
  private final List<PortalRoom> rooms;
  private final Visitor visitor;

  /** The room that she is in, once the steps planned so far have run. */
  private PortalRoom room;

  SeededRun(GameTestHelper test, Ledger ledger, long seed) {
    this.test = test;
    this.ledger = ledger;
    this.seed = seed;
    steps = test.startSequence();
    server = test.getLevel().getServer();
    random = new Random(seed);
    rooms = List.of(PortalRoom.overworld(server), PortalRoom.nether(server));
    room = rooms.get(0);
    visitor = new Visitor(test.getLevel(), "Keeper");
    rooms.forEach(each -> each.keepLoaded(true));
    await(() -> rooms.stream().allMatch(PortalRoom::isReady), "both rooms to load");
  }

  void begin() {
    steps.thenExecute(
        () -> {
          rooms.forEach(PortalRoom::build);
          Annas.summon(room.level(), room.middle());
          lyingItems().forEach(Entity::discard);
          visitor.player().getInventory().clearContent();
        });
  }

  /** She must come back by herself, whatever state the server stopped in. */
  void resume() {
    await(() -> !annas().isEmpty(), "her to outlast the restart");
    teleportTo(room);
    audit("the restart");
  }

  void play(int count) {
    Map<String, Runnable> events = new LinkedHashMap<>();
    events.put("a pickup", this::pickUp);
    events.put("a gift", this::give);
    events.put("a stir", this::stir);
    events.put("a copy", this::loadCopy);
    Map<String, Runnable> rareEvents = new LinkedHashMap<>();
    rareEvents.put("three sneaks", this::sneak);
    rareEvents.put("a summons", this::summonExtra);
    rareEvents.put("a portal", this::usePortal);
    rareEvents.put("a teleport", () -> teleportTo(otherRoom()));
    rareEvents.put(
        "a death",
        () -> {
          remove(Entity::kill);
          awaitReturn();
        });
    rareEvents.put(
        "a removal",
        () -> {
          remove(Entity::discard);
          awaitReturn();
        });
    rareEvents.put(
        "an unloading",
        () -> {
          unload();
          reload();
        });
    for (int step = 0; step < count; step++) {
      // In turn, so that every seed has them all.
      var event =
          step % 6 == 5
              ? List.copyOf(rareEvents.entrySet()).get(step / 6 % rareEvents.size())
              : anyOf(List.copyOf(events.entrySet()));
      PortalRoom here = room;
      steps.thenExecute(
          () -> {
            visitor.standAt(here.level(), anna().position().add(0, 0, 2));
            keepCopy();
          });
      event.getValue().run();
      audit("step " + step + ", " + event.getKey());
    }
  }

  /** Leaves her dead, unloaded or in the Nether, for the next start of the server. */
  void endForRestart() {
    teleportTo(rooms.get(ledger.restarts % 3 == 2 ? 1 : 0));
    pickUp();
    audit("the last pickup");
    if (ledger.restarts % 3 == 0) {
      remove(Entity::kill);
    } else if (ledger.restarts % 3 == 1) {
      unload();
    }
    steps.thenExecute(visitor::leave).thenSucceed();
  }

  void end() {
    steps
        .thenExecute(
            () -> {
              Annas.dismiss(server);
              lyingItems().forEach(Entity::discard);
              visitor.leave();
              rooms.forEach(each -> each.keepLoaded(false));
              ledger.items.clear();
              ledger.copies.clear();
            })
        .thenSucceed();
  }

  private void pickUp() {
    for (int i = random.nextInt(8); i >= 0; i--) {
      ItemStack stack = anyStack();
      steps.thenExecute(
          () -> {
            ledger.items.add(stack);
            Camp.lay(anna().level(), anna().position(), stack);
          });
    }
  }

  private void give() {
    String line = "Anna give me " + anyOf(List.of("a", "2", "70", "all")) + " " + anyOf(ITEMS);
    steps.thenExecute(() -> visitor.say(line));
  }

  /** Brings some of what lies about to her feet, and lets the visitor pick up what is at his. */
  private void stir() {
    PortalRoom here = room;
    steps.thenExecute(
        () -> {
          visitor.player().doTick();
          here.entities(ItemEntity.class).stream()
              .filter(item -> random.nextBoolean())
              .forEach(item -> item.setPos(anna().position()));
        });
  }

  private void sneak() {
    for (int i = 0; i < 6; i++) {
      boolean isDown = i % 2 == 0;
      steps.thenExecuteAfter(2, () -> visitor.sneak(isDown));
    }
  }

  private void keepCopy() {
    var copy = new CompoundTag();
    anna().save(copy);
    ledger.copies.add(copy);
    if (ledger.copies.size() > 20) {
      ledger.copies.remove(random.nextInt(ledger.copies.size() - 1));
    }
  }

  private void loadCopy() {
    loadCopyInto(anyOf(rooms));
  }

  /** As an old chunk brings one, or, with a new UUID, a structure block. */
  private void loadCopyInto(PortalRoom place) {
    steps.thenExecute(
        () -> {
          Entity copy = EntityType.create(anyOf(ledger.copies), place.level()).orElseThrow();
          copy.setPos(place.middle());
          if (random.nextBoolean()) {
            copy.setUUID(UUID.randomUUID());
            place.level().addFreshEntity(copy);
          } else {
            place.level().addLegacyChunkEntities(Stream.of(copy));
          }
        });
  }

  private void summonExtra() {
    ItemStack held = anyStack();
    PortalRoom place = anyOf(rooms);
    steps.thenExecute(
        () -> {
          ledger.items.add(held);
          command(place, "summon aol:anna ~ ~ ~ {Backpack:" + Camp.save(List.of(held)) + "}");
        });
  }

  private void usePortal() {
    PortalRoom from = room;
    PortalRoom to = otherRoom();
    steps.thenExecute(
        () -> {
          anna().setPortalCooldown(0);
          anna().setPos(from.portal());
        });
    await(() -> !to.entities(AnnaEntity.class).isEmpty(), "her to pass the portal");
    teleportTo(to);
  }

  private void teleportTo(PortalRoom place) {
    room = place;
    steps.thenExecute(
        () -> {
          command(place, "tp " + anna().getUUID() + " ~ ~ ~");
          visitor.standAt(place.level(), place.middle());
        });
  }

  private void remove(Consumer<Entity> removal) {
    steps.thenExecute(() -> removal.accept(anna())).thenIdle(30);
    loadCopy();
  }

  private void awaitReturn() {
    await(() -> !annas().isEmpty(), "her to return");
    teleportTo(room);
  }

  private void unload() {
    PortalRoom here = room;
    PortalRoom away = otherRoom();
    steps.thenExecute(
        () -> {
          visitor.standAt(away.level(), away.middle());
          here.keepLoaded(false);
        });
    await(
        () -> !here.level().areEntitiesLoaded(ChunkPos.asLong(here.corner())),
        "her chunk to unload");
    loadCopyInto(away);
    steps.thenIdle(120);
  }

  private void reload() {
    PortalRoom here = room;
    steps.thenExecute(() -> here.keepLoaded(true));
    await(here::isReady, "her chunk to load");
  }

  private void audit(String after) {
    PortalRoom here = room;
    steps.thenExecuteAfter(
        Camp.MOMENT,
        () -> {
          String when = " with seed " + seed + " after " + after + ", not ";
          test.assertTrue(annas().size() == 1, "Expected one Anna" + when + annas());
          test.assertTrue(
              anna().level() == here.level(), "Expected her in " + here + when + anna());
          List<ItemStack> found = new ArrayList<>(anna().belongings().stacks());
          found.addAll(visitor.player().getInventory().items);
          for (ItemEntity item : lyingItems()) {
            found.add(item.getItem());
            // The game's despawning is no loss of hers.
            item.lifespan = Integer.MAX_VALUE;
          }
          var difference = Maps.difference(Camp.tally(ledger.items), Camp.tally(found));
          test.assertTrue(
              difference.areEqual(), "Expected the items that went in" + when + difference);
        });
  }

  private void await(BooleanSupplier holds, String expectation) {
    steps.thenWaitUntil(() -> test.assertTrue(holds.getAsBoolean(), "Expected " + expectation));
  }

  private void command(PortalRoom place, String command) {
    server
        .getCommands()
        .performPrefixedCommand(
            server
                .createCommandSourceStack()
                .withLevel(place.level())
                .withPosition(place.middle())
                .withSuppressedOutput(),
            command);
  }

  private AnnaEntity anna() {
    test.assertTrue(!annas().isEmpty(), "Expected an Anna with seed " + seed);
    return annas().get(0);
  }

  private List<AnnaEntity> annas() {
    return Annas.all(server);
  }

  private List<ItemEntity> lyingItems() {
    List<ItemEntity> found = new ArrayList<>();
    server
        .getAllLevels()
        .forEach(level -> level.getEntities(EntityType.ITEM, Entity::isAlive, found));
    return found;
  }

  private PortalRoom otherRoom() {
    return rooms.get(1 - rooms.indexOf(room));
  }

  private ItemStack anyStack() {
    var stack = new ItemStack(anyOf(ITEMS));
    stack.setCount(1 + random.nextInt(stack.getMaxStackSize()));
    if (random.nextInt(4) == 0) {
      stack.enchant(anyOf(List.of(Enchantments.UNBREAKING, Enchantments.VANISHING_CURSE)), 1);
    }
    return stack;
  }

  private <T> T anyOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
