package net.minecraft.world.entity.ai.control;

import aperioculos.host.Srg;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/** Turns the head when asked. Unlike the game's, it otherwise leaves the head as a test set it. */
public class LookControl {
  private final Mob mob;
  private Vec3 point;
  private float maxYaw;
  private float maxPitch;

  public LookControl(Mob mob) {
    this.mob = mob;
  }

  @Srg("m_24950_")
  public void setLookAt(double x, double y, double z, float maxYaw, float maxPitch) {
    point = new Vec3(x, y, z);
    this.maxYaw = maxYaw;
    this.maxPitch = maxPitch;
  }

  @Srg("m_8128_")
  public void tick() {
    if (point != null) {
      Vec3 way = point.subtract(mob.getEyePosition());
      point = null;
      double turn =
          Math.IEEEremainder(Math.toDegrees(Math.atan2(-way.x, way.z)) - mob.yHeadRot, 360);
      double pitch = Math.toDegrees(Math.atan2(-way.y, way.horizontalDistance()));
      mob.yHeadRot += Mth.clamp((float) turn, -maxYaw, maxYaw);
      mob.setXRot(Mth.clamp((float) pitch, -maxPitch, maxPitch));
    }
  }

  @Srg("m_24964_")
  public void setLookAt(Vec3 target) {
    setLookAt(target.x, target.y, target.z, 10, mob.getMaxHeadXRot());
  }
}
