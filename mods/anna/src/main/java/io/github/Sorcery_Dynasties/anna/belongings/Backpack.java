package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.world.item.ItemStack;

/** 36 slots, in which like items stack. */
final class Backpack {
  static final int SLOTS = 36;

  /** One for each slot in use. */
  private final List<ItemStack> stacks = new ArrayList<>();

  List<ItemStack> stacks() {
    return List.copyOf(stacks);
  }

  /** Moves in as much of the stack as fits, and leaves the rest in it. */
  void store(ItemStack incoming) {
    for (ItemStack stack : stacks) {
      if (!incoming.isEmpty() && ItemStack.isSameItemSameTags(stack, incoming)) {
        int room = Math.max(0, stack.getMaxStackSize() - stack.getCount());
        stack.grow(incoming.split(room).getCount());
      }
    }
    while (!incoming.isEmpty() && stacks.size() < SLOTS) {
      stacks.add(incoming.split(incoming.getMaxStackSize()));
    }
  }

  /** Takes out up to so many items, from the last slots first: those are the partly filled ones. */
  List<ItemStack> take(Predicate<ItemStack> isWanted, int count) {
    List<ItemStack> taken = new ArrayList<>();
    int missing = count;
    for (int slot = stacks.size() - 1; slot >= 0 && missing > 0; slot--) {
      if (isWanted.test(stacks.get(slot))) {
        ItemStack part = stacks.get(slot).split(missing);
        missing -= part.getCount();
        taken.add(part);
      }
    }
    stacks.removeIf(ItemStack::isEmpty);
    return taken;
  }

  List<ItemStack> takeAll() {
    return take(stack -> true, Integer.MAX_VALUE);
  }

  ListTag save() {
    var saved = new ListTag();
    stacks.forEach(stack -> saved.add(stack.save(new CompoundTag())));
    return saved;
  }

  /** A command may write more stacks than there are slots. They are kept, so that none is lost. */
  void load(ListTag saved) {
    stacks.clear();
    for (int slot = 0; slot < saved.size(); slot++) {
      stacks.add(ItemStack.of(saved.getCompound(slot)));
    }
    stacks.removeIf(ItemStack::isEmpty);
  }
}
