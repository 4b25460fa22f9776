package io.github.Sorcery_Dynasties.instincts.mob;

import java.util.Set;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobType;
import net.minecraft.world.entity.monster.Husk;
import net.minecraft.world.level.pathfinder.BlockPathTypes;
import net.minecraft.world.level.pathfinder.Node;
import net.minecraft.world.level.pathfinder.Path;

/** Keeps paths clear of what would kill a mob that is merely curious. */
final class Hazards {
  private static final float IMPASSABLE = -1;

  private Hazards() {}

  /** The game's paths run along the edge of lava, where one shove or cut corner is death. */
  @Nullable
  static Path findPath(Mob mob, BlockPos destination, int shortfall) {
    float ownMalus = mob.getPathfindingMalus(BlockPathTypes.DANGER_FIRE);
    mob.setPathfindingMalus(BlockPathTypes.DANGER_FIRE, mob.fireImmune() ? ownMalus : IMPASSABLE);
    try {
      // Unlike the search for one block, this one reads no chunk that is not loaded.
      return mob.getNavigation().createPath(nodesCovering(destination, mob), shortfall);
    } finally {
      mob.setPathfindingMalus(BlockPathTypes.DANGER_FIRE, ownMalus);
    }
  }

  /**
   * A wide mob's node is the corner of the cells that it fills. Beside a wall, the search for the
   * one node would fail, and try every other first.
   */
  private static Set<BlockPos> nodesCovering(BlockPos cell, Mob mob) {
    return mob.getBbWidth() < 1
        ? Set.of(cell)
        : Set.of(cell, cell.offset(-1, 0, 0), cell.offset(0, 0, -1), cell.offset(-1, 0, -1));
  }

  /** Returns whether it had to. The game's own search keeps clear of drops. */
  @SuppressWarnings("deprecation") // Forge's own test for drowning asks the same.
  static boolean cutShort(Path path, Mob mob) {
    boolean fearsSun = burnsInSun(mob) && !isSunlit(mob, mob.blockPosition());
    boolean fearsWater =
        !mob.isInWater() && !mob.canBreatheUnderwater() && !mob.getNavigation().canFloat();
    for (int i = 1; i < path.getNodeCount(); i++) {
      Node node = path.getNode(i);
      boolean isDeadly =
          switch (node.type) {
            case LAVA, DAMAGE_FIRE, DANGER_FIRE -> !mob.fireImmune();
            case DAMAGE_OTHER, POWDER_SNOW -> true;
            // Dripstone hurts only those who drop onto it.
            case DAMAGE_CAUTIOUS ->
                node.asBlockPos().getY() < path.getNode(i - 1).asBlockPos().getY();
            case WATER -> fearsWater;
            default -> false;
          };
      if (isDeadly || fearsSun && isSunlit(mob, node.asBlockPos())) {
        // One more, as a mob slides on a little and its neighbours push.
        path.truncateNodes(i - 1);
        return true;
      }
    }
    return false;
  }

  private static boolean burnsInSun(Mob mob) {
    return mob.level().isDay()
        && mob.getMobType() == MobType.UNDEAD
        && !(mob instanceof Husk)
        && !mob.fireImmune()
        && !mob.hasEffect(MobEffects.FIRE_RESISTANCE)
        && mob.getItemBySlot(EquipmentSlot.HEAD).isEmpty();
  }

  private static boolean isSunlit(Mob mob, BlockPos feet) {
    BlockPos head = feet.above((int) mob.getEyeHeight());
    return mob.level().canSeeSky(head) && !mob.level().isRainingAt(head);
  }
}
