package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.phys.AABB;
import net.minecraftforge.event.ForgeEventFactory;

/** Takes the items near her off the ground. */
final class Pickup {
  private static final double REACH = 1.5;

  /** How long she leaves what she has dropped. After that it is better with her than despawned. */
  private static final int OWN_DROP_TICKS = 1200;

  private final Mob mob;
  private final Consumer<ItemStack> receiver;

  /** The receiver takes what it can out of each stack that it is given. */
  Pickup(Mob mob, Consumer<ItemStack> receiver) {
    this.mob = mob;
    this.receiver = receiver;
  }

  /** Returns copies of what she took. */
  List<ItemStack> collect() {
    List<ItemStack> collected = new ArrayList<>();
    AABB reach = mob.getBoundingBox().inflate(REACH);
    for (ItemEntity item :
        mob.level().getEntitiesOfClass(ItemEntity.class, reach, Entity::isAlive)) {
      if (item.hasPickUpDelay() || !mayTake(item) || !mob.hasLineOfSight(item)) {
        continue;
      }
      ItemStack found = item.getItem();
      ItemStack left = found.copy();
      receiver.accept(left);
      int count = found.getCount() - left.getCount();
      if (count > 0) {
        collected.add(found.copyWithCount(count));
        // Clients answer this with the pop, and fly the item to her.
        mob.take(item, count);
        if (left.isEmpty()) {
          item.discard();
        } else {
          item.setItem(left);
        }
      }
    }
    return collected;
  }

  private boolean mayTake(ItemEntity item) {
    Entity thrower = item.getOwner();
    if (thrower == mob) {
      return item.getAge() >= OWN_DROP_TICKS;
    }
    // Servers turn mobGriefing off against creepers, and she must still take what she is handed.
    return (thrower instanceof Player || ForgeEventFactory.getMobGriefingEvent(mob.level(), mob))
        && !isReservedForAnother(item);
  }

  /** The game has no getter for whom an item is reserved. */
  private boolean isReservedForAnother(ItemEntity item) {
    var saved = new CompoundTag();
    item.addAdditionalSaveData(saved);
    return saved.hasUUID("Owner") && !saved.getUUID("Owner").equals(mob.getUUID());
  }
}
