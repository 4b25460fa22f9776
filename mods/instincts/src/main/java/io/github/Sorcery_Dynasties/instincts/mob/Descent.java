package io.github.Sorcery_Dynasties.instincts.mob;

import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.Spider;
import net.minecraft.world.phys.Vec3;

/** Lets a spider down from a wall. In the game it climbs whatever it walks into, and then drops. */
final class Descent {
  /** As on a ladder. */
  private static final double BLOCKS_PER_TICK = 0.15;

  private final Mob mob;
  private boolean hasClimbed;

  Descent(Mob mob) {
    this.mob = mob;
  }

  /** A spider that is in the air for another reason falls as ever. */
  void watch() {
    hasClimbed =
        mob instanceof Spider spider && !mob.onGround() && (hasClimbed || spider.isClimbing());
  }

  void knockOff() {
    hasClimbed = false;
  }

  void tick() {
    watch();
    if (hasClimbed) {
      Vec3 velocity = mob.getDeltaMovement();
      mob.setDeltaMovement(velocity.x, Math.max(velocity.y, -BLOCKS_PER_TICK), velocity.z);
      mob.resetFallDistance();
    }
  }

  boolean isAloft() {
    return hasClimbed;
  }
}
