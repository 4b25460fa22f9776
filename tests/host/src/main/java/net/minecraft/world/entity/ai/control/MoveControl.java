package net.minecraft.world.entity.ai.control;

import aperioculos.host.Srg;
import aperioculos.host.world.Footpaths;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.navigation.PathNavigation;
import net.minecraft.world.phys.Vec3;

/** Only strafing, and only on a level floor. */
public class MoveControl {
  private static final double STRAFING_SPEED_FACTOR = 0.25;

  private final Mob mob;
  private Vec3 effort = Vec3.ZERO;

  public MoveControl(Mob mob) {
    this.mob = mob;
  }

  /** For one tick, relative to the way that the mob faces. */
  @Srg("m_24988_")
  public void strafe(float forwards, float sideways) {
    double yaw = Math.toRadians(mob.getYRot());
    effort =
        new Vec3(
            sideways * Math.cos(yaw) - forwards * Math.sin(yaw),
            0,
            forwards * Math.cos(yaw) + sideways * Math.sin(yaw));
  }

  @Srg("m_8126_")
  public void tick() {
    if (effort != Vec3.ZERO) {
      double speed = STRAFING_SPEED_FACTOR * mob.getAttributeValue(Attributes.MOVEMENT_SPEED);
      Vec3 step =
          effort.scale(PathNavigation.BLOCKS_PER_SPEED * speed / Math.max(1, effort.length()));
      effort = Vec3.ZERO;
      if (Footpaths.isStraight(mob.level(), mob.position(), mob.position().add(step))) {
        mob.move(MoverType.SELF, step);
      }
    }
  }
}
