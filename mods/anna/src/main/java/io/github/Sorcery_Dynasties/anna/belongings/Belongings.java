package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.Tag;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;

/**
 * All that Anna carries and wears. Items only ever move: each step takes them out of one place
 * before it puts them into another.
 */
public final class Belongings {
  /** What a backpack full of one item holds. */
  public static final int CAPACITY = Backpack.SLOTS * 64;

  private static final String BACKPACK_KEY = "Backpack";
  private static final int TICKS_PER_PICKUP = 4;

  private final Mob mob;
  private final Backpack backpack = new Backpack();
  private final Equipment equipment;
  private final Pickup pickup;
  private final Drops drops;
  private final SneakSignal sneakSignal;
  private boolean mayHaveBetterGear;

  public Belongings(Mob mob) {
    this.mob = mob;
    equipment = new Equipment(mob);
    pickup = new Pickup(mob, this::receive);
    drops = new Drops(mob);
    sneakSignal = new SneakSignal(mob);
  }

  /** On the server, while she lives. */
  public void tick() {
    drops.tick();
    sneakSignal.tick().ifPresent(this::giveBackpack);
    if (mayHaveBetterGear) {
      mayHaveBetterGear = false;
      wearBestOfBackpack();
    }
    if (mob.tickCount % TICKS_PER_PICKUP == 0 && !mob.isSleeping()) {
      List<ItemStack> collected = pickup.collect();
      if (!collected.isEmpty()) {
        PickupNotice.show(mob, collected);
      }
    }
  }

  /** What is in the backpack, and then what she wears and holds. Don't change the stacks. */
  public List<ItemStack> stacks() {
    return Stream.concat(backpack.stacks().stream(), equipment.stacks().stream()).toList();
  }

  /** Tosses up to so many items, what she wears last. Returns how many. */
  public int give(Player player, Predicate<ItemStack> isWanted, int count) {
    int stored = toss(backpack.take(isWanted, count), player);
    int worn = toss(equipment.take(isWanted, count - stored), player);
    mayHaveBetterGear |= worn > 0;
    return stored + worn;
  }

  /** Returns how many items were in it. */
  public int giveBackpack(Player player) {
    return toss(backpack.takeAll(), player);
  }

  /** Leaves her with nothing, whatever the game rules, drop chances and curses say. */
  public void dropAll() {
    backpack.takeAll().forEach(drops::drop);
    equipment.takeAll().forEach(drops::drop);
  }

  /** The game saves what she wears. */
  public void save(CompoundTag tag) {
    tag.put(BACKPACK_KEY, backpack.save());
  }

  public void load(CompoundTag tag) {
    backpack.load(tag.getList(BACKPACK_KEY, Tag.TAG_COMPOUND));
    mayHaveBetterGear = true;
  }

  private void receive(ItemStack stack) {
    equipment.slotImprovedBy(stack).ifPresent(slot -> wear(slot, stack.split(1)));
    backpack.store(stack);
  }

  private void wearBestOfBackpack() {
    for (ItemStack stored : backpack.stacks()) {
      equipment
          .slotImprovedBy(stored)
          .ifPresent(slot -> wear(slot, backpack.take(stack -> stack == stored, 1).get(0)));
    }
  }

  private void wear(EquipmentSlot slot, ItemStack gear) {
    ItemStack replaced = equipment.swap(slot, gear);
    backpack.store(replaced);
    if (!replaced.isEmpty()) {
      drops.drop(replaced);
    }
  }

  private int toss(List<ItemStack> stacks, Player player) {
    int count = stacks.stream().mapToInt(ItemStack::getCount).sum();
    stacks.forEach(stack -> drops.toss(stack, player));
    return count;
  }
}
