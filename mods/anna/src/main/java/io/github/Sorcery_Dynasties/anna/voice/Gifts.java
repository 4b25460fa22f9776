package io.github.Sorcery_Dynasties.anna.voice;

import io.github.Sorcery_Dynasties.anna.belongings.Belongings;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;

/** Meets a request for items, or says what is wrong with it. */
final class Gifts {
  private static final int MAX_CHOICES = 5;
  private static final int MAX_QUOTED_LETTERS = 40;

  private final Belongings belongings;
  private final Player speaker;
  private final GameItems items;
  private final ItemSearch search;

  Gifts(Belongings belongings, Player speaker, GameItems items) {
    this.items = items;
    this.belongings = belongings;
    this.speaker = speaker;
    search =
        new ItemSearch(belongings.stacks().stream().map(items::kindOf).toList(), items.catalogue());
  }

  /** Returns her answer. */
  String answer(List<String> words) {
    ItemRequest request = ItemRequest.read(words, search);
    if (request.number() == 0) {
      return "Zero is nothing. Ask for at least one.";
    }
    if (request.number() < 0 || Double.isNaN(request.number())) {
      return "I can't count that out. Ask for a whole number, one or more.";
    }
    if (request.number() > Belongings.CAPACITY) {
      return "That is too many. My backpack holds " + Belongings.CAPACITY + " at most.";
    }
    if (request.name().isEmpty()) {
      return request.unit() == ItemRequest.Unit.ALL ? giveBackpack() : "Which item do you want?";
    }
    var asked = new AskedName(request.name());
    List<ItemKind> kinds = search.find(asked);
    if (kinds.isEmpty()) {
      boolean isKnown = search.exists(name -> asked.is(name) || asked.isPartOf(name));
      return (isKnown ? "I have no %s." : "I know no item called \"%s\".")
          .formatted(shorten(String.join(" ", request.name())));
    }
    return kinds.size() == 1 ? give(kinds.get(0), request) : askWhich(kinds);
  }

  private String giveBackpack() {
    return belongings.giveBackpack(speaker) > 0
        ? "Here is all that was in my backpack."
        : "My backpack is empty.";
  }

  private String give(ItemKind kind, ItemRequest request) {
    Predicate<ItemStack> isWanted = stack -> items.kindOf(stack).equals(kind);
    List<ItemStack> stacks = belongings.stacks().stream().filter(isWanted).toList();
    int wanted =
        switch (request.unit()) {
          case ITEMS -> (int) request.number();
          case STACKS -> (int) request.number() * stacks.get(0).getMaxStackSize();
          case ALL -> stacks.stream().mapToInt(ItemStack::getCount).sum();
        };
    int given = belongings.give(speaker, isWanted, wanted);
    return (given < wanted ? "I have only %s × %s. Here you are." : "Here you are: %s × %s.")
        .formatted(given, kind.shownName());
  }

  private static String askWhich(List<ItemKind> kinds) {
    return kinds.stream()
        .limit(MAX_CHOICES)
        .map(kind -> kind.nameAmong(kinds))
        .collect(
            Collectors.joining(
                ", ",
                "Which do you mean? I have ",
                kinds.size() > MAX_CHOICES ? " and more." : "."));
  }

  private static String shorten(String typed) {
    return typed.codePointCount(0, typed.length()) <= MAX_QUOTED_LETTERS
        ? typed
        : typed.substring(0, typed.offsetByCodePoints(0, MAX_QUOTED_LETTERS)) + "...";
  }
}
