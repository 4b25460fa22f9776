package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.phys.Vec3;

/** Puts her items into the world. */
final class Drops {
  /** How long only the player whom it is meant for can pick an item up. */
  private static final int RESERVED_TICKS = 200;

  /** The speed, in blocks a tick, that carries a tossed item one block. */
  private static final double SPEED_PER_BLOCK = 0.085;

  private static final double MAX_TOSS_BLOCKS = 4;

  private final Mob mob;
  private final List<ItemEntity> reserved = new ArrayList<>();
  @Nullable private Vec3 lastFooting;

  Drops(Mob mob) {
    this.mob = mob;
  }

  void tick() {
    if (mob.onGround() && !isInTheVoid()) {
      lastFooting = mob.position();
    }
    for (Iterator<ItemEntity> items = reserved.iterator(); items.hasNext(); ) {
      ItemEntity item = items.next();
      if (item.isRemoved() || item.getAge() >= RESERVED_TICKS) {
        item.setTarget(null);
        items.remove();
      }
    }
  }

  /** The reservation also keeps it from merging into a pile that she is about to pick up. */
  void toss(ItemStack stack, Player player) {
    ItemEntity item = mob.spawnAtLocation(stack, mob.getBbHeight() / 2);
    Vec3 way = new Vec3(player.getX() - mob.getX(), 0, player.getZ() - mob.getZ());
    double speed = Math.min(way.length(), MAX_TOSS_BLOCKS) * SPEED_PER_BLOCK;
    item.setDeltaMovement(way.normalize().scale(speed).add(0, 0.1, 0));
    item.setThrower(mob.getUUID());
    item.setTarget(player.getUUID());
    reserved.add(item);
  }

  /** At her feet or, as the void would destroy it, where she last stood. */
  void drop(ItemStack stack) {
    ItemEntity item = mob.spawnAtLocation(stack, 0);
    item.setThrower(mob.getUUID());
    if (isInTheVoid() && lastFooting != null) {
      item.setPos(lastFooting);
      item.setDeltaMovement(Vec3.ZERO);
    }
  }

  private boolean isInTheVoid() {
    return mob.getY() < mob.level().getMinBuildHeight();
  }
}
