package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.InstinctsConfig;
import aperioculos.gametest.anna.Annas;
import aperioculos.gametest.world.Plot;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.enchantment.Enchantment;
import net.minecraft.world.level.GameRules;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** Open ground at noon with Anna, all her AI on, and a visitor three blocks from her. */
final class Camp {
  static final int TIMEOUT = 200_000;

  /** Ticks in which she has picked up what is in reach, or answered. */
  static final int MOMENT = 8;

  @Nullable private static Camp current;

  final GameTestHelper test;
  final ServerLevel level;
  final Plot plot;
  final AnnaEntity anna;
  final Visitor visitor;
  private final GameTestSequence steps;
  private final List<Visitor> visitors = new ArrayList<>();

  private Camp(GameTestHelper test, Plot plot) {
    this.test = test;
    this.plot = plot;
    level = test.getLevel();
    steps = test.startSequence();
    Annas.dismiss(level.getServer());
    plot.clear();
    anna = Annas.summon(level, plot.at(0.5, 0.5));
    visitor = join("Alex", 3);
  }

  static void play(GameTestHelper test, Consumer<Camp> script) {
    Plot plot = prepare(test);
    test.startSequence()
        .thenWaitUntil(() -> test.assertTrue(plot.isReady(), "Expected a ready plot"))
        .thenExecute(
            () -> {
              current = new Camp(test, plot);
              current.steps.thenIdle(2);
              script.accept(current);
              current.steps.thenExecute(Camp::closeCurrent).thenSucceed();
            });
  }

  /** With the shipped configs, and the game rules on items as in a new world. */
  static Plot prepare(GameTestHelper test) {
    closeCurrent();
    Arena.closeCurrent();
    Arena.configure(test, Arena.preset());
    InstinctsConfig.useShipped(test);
    Plot plot = Plot.grid(test.getLevel(), 1).get(0);
    test.setDayTime(6000);
    setRule(test.getLevel(), GameRules.RULE_MOBGRIEFING, true);
    setRule(test.getLevel(), GameRules.RULE_DOMOBLOOT, true);
    return plot;
  }

  static void setRule(ServerLevel level, GameRules.Key<GameRules.BooleanValue> rule, boolean isOn) {
    level.getGameRules().getRule(rule).set(isOn, level.getServer());
  }

  private static void closeCurrent() {
    if (current != null) {
      current.visitors.forEach(Visitor::leave);
      Annas.dismiss(current.level.getServer());
      current.plot.clear();
      setRule(current.level, GameRules.RULE_DOMOBLOOT, true);
      current = null;
    }
  }

  Visitor join(String name, double blocksAway) {
    var joined = new Visitor(level, name);
    joined.standAt(level, anna.position().add(0, 0, blocksAway));
    visitors.add(joined);
    return joined;
  }

  Camp then(Runnable step) {
    steps.thenExecute(step);
    return this;
  }

  Camp after(int ticks, Runnable step) {
    steps.thenExecuteAfter(ticks, step);
    return this;
  }

  Camp soon(Runnable step) {
    return after(MOMENT, step);
  }

  /** Goes on once the condition holds, and fails if that takes longer than so many ticks. */
  Camp within(int ticks, BooleanSupplier holds, String expectation) {
    long[] deadline = new long[1];
    then(() -> deadline[0] = test.getTick() + ticks);
    steps.thenWaitUntil(
        () -> check(holds.getAsBoolean() || test.getTick() > deadline[0], expectation));
    return then(() -> check(holds.getAsBoolean(), expectation));
  }

  /** The visitor walks up to her and says a line. */
  Camp ask(String line, Consumer<List<String>> onAnswers) {
    return then(() -> {
          visitor.standAt(level, anna.position().add(0, 0, 3));
          visitor.say(line);
          expect(List.of(), visitor.takeAnswers(), "before his own line shows");
        })
        .soon(
            () -> {
              check(visitor.areAnswersPlain(), "plain text in answer to " + line);
              onAnswers.accept(visitor.takeAnswers());
            });
  }

  Camp ask(String line, String answer) {
    return ask(line, answers -> expect(List.of(answer), answers, "in answer to " + line));
  }

  /** Fills her backpack as a command does. */
  void pack(List<ItemStack> stacks) {
    CompoundTag tag = anna.saveWithoutId(new CompoundTag());
    tag.put("Backpack", save(stacks));
    anna.load(tag);
  }

  void pack(ItemStack... stacks) {
    pack(List.of(stacks));
  }

  ItemEntity layAtHerFeet(Item item, int count) {
    return layAtHerFeet(new ItemStack(item, count));
  }

  ItemEntity layAtHerFeet(ItemStack stack) {
    return lay(level, anna.position(), stack);
  }

  static ItemEntity lay(Level level, Vec3 place, ItemStack stack) {
    var item = new ItemEntity(level, place.x, place.y, place.z, stack.copy(), 0, 0, 0);
    level.addFreshEntity(item);
    return item;
  }

  List<ItemEntity> lyingItems() {
    return plot.entities(ItemEntity.class);
  }

  List<ItemStack> lyingStacks() {
    return lyingItems().stream().map(ItemEntity::getItem).toList();
  }

  /** How many she carries or wears, and how many are on the ground. */
  void expectCounts(Item item, int hers, int lying) {
    expect(
        List.of(hers, lying),
        List.of(count(anna.belongings().stacks(), item), count(lyingStacks(), item)),
        "as hers and lying of " + item);
  }

  void expectWorn(EquipmentSlot slot, Item item) {
    expect(item, anna.getItemBySlot(slot).getItem(), "in " + slot);
  }

  void expect(Object expected, Object actual, String where) {
    check(expected.equals(actual), expected + " " + where + ", not " + actual);
  }

  void check(boolean holds, String expectation) {
    test.assertTrue(holds, "Expected " + expectation);
  }

  static ListTag save(List<ItemStack> stacks) {
    var saved = new ListTag();
    stacks.forEach(stack -> saved.add(stack.save(new CompoundTag())));
    return saved;
  }

  static int count(List<ItemStack> stacks, Item item) {
    return stacks.stream().filter(stack -> stack.is(item)).mapToInt(ItemStack::getCount).sum();
  }

  /** How many there are of each item with each tag, however they are stacked. */
  static Map<String, Integer> tally(List<ItemStack> stacks) {
    Map<String, Integer> counts = new TreeMap<>();
    for (ItemStack stack : stacks) {
      if (!stack.isEmpty()) {
        counts.merge(
            stack.getItem() + Objects.toString(stack.getTag(), ""), stack.getCount(), Integer::sum);
      }
    }
    return counts;
  }

  static List<ItemStack> fullSlots(Item item, int slots) {
    return Collections.nCopies(slots, new ItemStack(item, 64));
  }

  static ItemStack enchanted(Item item, Enchantment enchantment, int level) {
    var stack = new ItemStack(item);
    stack.enchant(enchantment, level);
    return stack;
  }
}
