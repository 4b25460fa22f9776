package io.github.Sorcery_Dynasties.anna.guard;

import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.phys.Vec3;

/** How a guard moves. */
final class Legs {
  /** She keeps about 2 blocks from her target. */
  private static final double TOO_NEAR = 1.8;

  private static final double TOO_FAR = 2.4;
  private static final double ARRIVED = 1.5;

  /** In the units of the speed attribute: a little slower than a player walks. */
  private static final double PACE = 0.3;

  /** A sprint. At less, the detours and an archer's knockback keep her from ever arriving. */
  private static final double WEAVING_PACE = 0.38;

  private static final double STRAFING_PACE = 0.25;
  private static final int TICKS_PER_PATH = 5;
  private static final int TICKS_PER_SWERVE = 15;
  private static final double SWERVE_BLOCKS = 4;
  private static final double SWERVE_SLOPE = 0.75;

  private final Mob mob;
  private int nextPathTick;

  Legs(Mob mob) {
    this.mob = mob;
  }

  static float yawOf(Vec3 way) {
    return (float) Math.toDegrees(Math.atan2(-way.x, way.z));
  }

  void stop() {
    mob.getNavigation().stop();
    // The game would let a sideways step run on.
    mob.setXxa(0);
    nextPathTick = 0;
  }

  /** A mob with a brain has no goal that swims for it. */
  void stayAfloat() {
    if (mob.getAirSupply() < mob.getMaxAirSupply() && mob.isUnderWater()) {
      mob.getJumpControl().jump();
    }
  }

  boolean hasReached(Vec3 position) {
    return mob.position().distanceTo(position) <= ARRIVED;
  }

  void walkTo(Vec3 position) {
    goTo(position, PACE);
  }

  private void goTo(Vec3 position, double pace) {
    mob.setXxa(0);
    if (mob.tickCount >= nextPathTick) {
      nextPathTick = mob.tickCount + TICKS_PER_PATH;
      mob.getNavigation().moveTo(position.x, position.y, position.z, speedFactorFor(pace));
    }
  }

  /** Closes in or backs off, from side to side if {@code weaving}. */
  void engage(ChosenTarget chosen, boolean weaving) {
    double distance = chosen.distanceFrom(mob);
    Vec3 way = chosen.position().subtract(mob.position());
    int side = !weaving ? 0 : mob.tickCount / TICKS_PER_SWERVE % 2 * 2 - 1;
    if (distance <= TOO_FAR) {
      strafe(way, distance < TOO_NEAR ? -1 : 0, side);
    } else if (weaving && way.horizontalDistance() > SWERVE_BLOCKS) {
      Vec3 ahead = way.normalize().scale(SWERVE_BLOCKS);
      Vec3 aside = new Vec3(ahead.z, 0, -ahead.x).scale(side * SWERVE_SLOPE);
      goTo(mob.position().add(ahead).add(aside), WEAVING_PACE);
    } else {
      goTo(chosen.position(), weaving ? WEAVING_PACE : PACE);
    }
  }

  /** On a path she would turn her back, and lose sight. */
  private void strafe(Vec3 facing, int forwards, int sideways) {
    stop();
    mob.setYRot(yawOf(facing));
    if (forwards != 0 || sideways != 0) {
      float effort = (float) Math.min(1, speedFactorFor(STRAFING_PACE));
      mob.getMoveControl().strafe(forwards * effort, sideways * effort);
    }
  }

  /** Gives a villager and a golem the same pace. Potions still tell. */
  private double speedFactorFor(double pace) {
    double own = mob.getAttribute(Attributes.MOVEMENT_SPEED).getBaseValue();
    return own > 0 ? pace / own : 0;
  }
}
