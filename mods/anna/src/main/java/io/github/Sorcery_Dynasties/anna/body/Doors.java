package io.github.Sorcery_Dynasties.anna.body;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/**
 * Opens the wooden doors on her path, and shuts them behind her. The game's goal for this also
 * shuts doors that a player has left open, and shuts them on whoever is slow.
 */
final class Doors {
  private static final double CLEAR_OF_DOOR = 1.5;

  private final Mob mob;
  private final Set<BlockPos> opened = new HashSet<>();

  Doors(Mob mob) {
    this.mob = mob;
  }

  void tick(List<BlockPos> ahead) {
    for (BlockPos block : ahead) {
      if (setOpen(block, true)) {
        opened.add(block);
      }
    }
    for (BlockPos door : List.copyOf(opened)) {
      if (!ahead.contains(door) && isClear(door)) {
        opened.remove(door);
        setOpen(door, false);
      }
    }
  }

  private boolean isClear(BlockPos door) {
    Vec3 sill = Vec3.atBottomCenterOf(door);
    return (mob.isSleeping() || sill.distanceTo(mob.position()) > CLEAR_OF_DOOR)
        && mob.level().players().stream()
            .noneMatch(player -> sill.distanceTo(player.position()) <= CLEAR_OF_DOOR);
  }

  /** Whether a door moved. */
  private boolean setOpen(BlockPos block, boolean open) {
    if (!mob.level().isLoaded(block)) {
      return false;
    }
    BlockState state = mob.level().getBlockState(block);
    if (state.getBlock() instanceof DoorBlock door
        && DoorBlock.isWoodenDoor(state)
        && door.isOpen(state) != open) {
      door.setOpen(mob, mob.level(), state, block, open);
      return true;
    }
    return false;
  }
}
