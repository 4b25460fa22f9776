package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.PotionItem;
import net.minecraft.world.item.TippedArrowItem;
import net.minecraft.world.item.alchemy.PotionUtils;
import net.minecraft.world.item.alchemy.Potions;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;
import net.minecraftforge.registries.ForgeRegistries;

/** Asks Anna, in chat, for everything in the game's registry. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class ItemNameTests {
  private static final int COPIES = 4;

  private ItemNameTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaEveryItem", timeoutTicks = Camp.TIMEOUT)
  public static void everyItemAnswersToItsNameAmongThoseMostLikeIt(GameTestHelper test) {
    List<ItemStack> all = vanillaItems();
    Map<ItemStack, String> names = new LinkedHashMap<>();
    all.forEach(stack -> names.put(stack, stack.getHoverName().getString()));
    List<String> misses = new ArrayList<>();
    Camp.play(
        test,
        camp -> {
          camp.check(all.size() > 1400, "the whole registry, not " + all.size());
          names.forEach(
              (stack, name) -> {
                List<String> requests =
                    List.of(name, "a " + English.singular(name), "2 " + English.plural(name));
                ask(camp, stack, () -> lookalikes(name, names), requests, misses);
              });
          camp.then(() -> camp.expect(List.of(), misses, "as misses"));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaSharedNames", timeoutTicks = Camp.TIMEOUT)
  public static void itemsThatShareANameAreToldApartByTheirIds(GameTestHelper test) {
    Map<String, List<ItemStack>> byName =
        vanillaItems().stream()
            .filter(stack -> PotionUtils.getPotion(stack) == Potions.EMPTY)
            .collect(Collectors.groupingBy(stack -> stack.getHoverName().getString()));
    byName.values().removeIf(stacks -> stacks.size() == 1);
    List<String> misses = new ArrayList<>();
    Camp.play(
        test,
        camp -> {
          camp.expect(
              Set.of("Music Disc", "Banner Pattern", "Smithing Template"),
              byName.keySet(),
              "as shared names");
          byName.forEach(
              (name, stacks) -> {
                camp.then(() -> camp.pack(stacks))
                    .ask(
                        "Anna give me a " + name,
                        answers ->
                            camp.check(
                                answers.toString().startsWith("[Which do you mean?"),
                                "a question, not " + answers));
                for (ItemStack stack : stacks) {
                  String id = ForgeRegistries.ITEMS.getKey(stack.getItem()).toString();
                  String words = stack.getItem().toString().replace('_', ' ');
                  List<ItemStack> others = stacks.stream().filter(other -> other != stack).toList();
                  ask(
                      camp,
                      stack,
                      () -> others,
                      List.of(id, "the " + words, "2 " + words + "s"),
                      misses);
                }
              });
          camp.then(() -> camp.expect(List.of(), misses, "as misses"));
        });
  }

  /** The requests must bring all the copies of the wanted item, and nothing else. */
  private static void ask(
      Camp camp,
      ItemStack wanted,
      Supplier<List<ItemStack>> others,
      List<String> requests,
      List<String> misses) {
    camp.then(
            () -> {
              Stream.of(EquipmentSlot.values())
                  .forEach(slot -> camp.anna.setItemSlot(slot, ItemStack.EMPTY));
              camp.pack(
                  Stream.concat(others.get().stream(), Collections.nCopies(COPIES, wanted).stream())
                      .toList());
              camp.visitor.standAt(camp.level, camp.anna.position().add(0, 0, 3));
              requests.forEach(request -> camp.visitor.say("Anna give me " + request));
            })
        .soon(
            () -> {
              List<String> answers = camp.visitor.takeAnswers();
              if (!Camp.tally(camp.lyingStacks())
                      .equals(Camp.tally(List.of(wanted.copyWithCount(COPIES))))
                  || answers.stream().filter(answer -> answer.startsWith("Here you are")).count()
                      != requests.size()) {
                misses.add(requests + " " + answers);
              }
              camp.lyingItems().forEach(Entity::discard);
            });
  }

  /** Those that share the most words, but not "Bricks" for "Brick": the plural would mean both. */
  private static List<ItemStack> lookalikes(String name, Map<ItemStack, String> names) {
    List<String> words = List.of(name.split(" "));
    Map<ItemStack, Long> shared = new LinkedHashMap<>();
    names.forEach(
        (stack, other) -> {
          long count = words.stream().filter(other::contains).count();
          if (count > 0
              && !other.equals(name)
              && !other.equals(name + "s")
              && !name.equals(other + "s")) {
            shared.put(stack, count * 100 - other.length());
          }
        });
    return shared.keySet().stream()
        .sorted(Comparator.comparing(shared::get, Comparator.reverseOrder()))
        .limit(36 - COPIES)
        .toList();
  }

  /** With each kind of potion and tipped arrow. */
  private static List<ItemStack> vanillaItems() {
    List<ItemStack> stacks = new ArrayList<>();
    for (Item item : ForgeRegistries.ITEMS) {
      if (item instanceof PotionItem || item instanceof TippedArrowItem) {
        ForgeRegistries.POTIONS.forEach(
            potion -> stacks.add(PotionUtils.setPotion(new ItemStack(item), potion)));
      } else if (item != Items.AIR
          && ForgeRegistries.ITEMS.getKey(item).getNamespace().equals("minecraft")) {
        stacks.add(new ItemStack(item));
      }
    }
    return stacks;
  }
}
