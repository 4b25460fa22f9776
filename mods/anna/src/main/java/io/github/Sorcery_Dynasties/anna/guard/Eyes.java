package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import java.util.Set;
import java.util.TreeSet;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.phys.Vec3;

/** A guard's perception profile, and where her head points. */
final class Eyes {
  private static final double NEAR = 8;
  private static final double FAR = 20;
  private static final double HALF_ANGLE = 90;

  /** Slow, so that one sound keeps her suspicious for long enough to turn round. */
  private static final double DECAY_PER_SECOND = 0.02;

  private static final int TAG_CHECK_TICKS = 10;
  private static final float SLOW_DEGREES_PER_TICK = 5;
  private static final float QUICK_DEGREES_PER_TICK = 40;

  private final Mob mob;
  private final Set<String> watched = new TreeSet<>(Set.of("minecraft:player", "@monster"));

  Eyes(Mob mob) {
    this.mob = mob;
    applyProfile();
  }

  void close() {
    AperiOculosAPI.setProfile(mob, null);
  }

  private void applyProfile() {
    AperiOculosAPI.setProfile(
        mob,
        PerceptionProfile.named("anna")
            .bypass(false)
            .sight(true)
            .damage(true)
            .cone(NEAR, FAR, HALF_ANGLE)
            .decayRate(DECAY_PER_SECOND)
            .watches(watched.toArray(String[]::new))
            .memoryTicks(Threats.PURSUIT_TICKS)
            .attackerMemoryTicks(Threats.ATTACKER_MEMORY_TICKS)
            .build());
  }

  /** Profiles select by type, so she adds the type of each tagged entity that she comes across. */
  void watchForTaggedTargets() {
    if (mob.tickCount % TAG_CHECK_TICKS == 0) {
      for (LivingEntity entity : AperiOculosAPI.getVisibleTargets(mob)) {
        if (entity.getTags().contains(TargetRules.HOSTILE_TAG)) {
          watch(entity);
        }
      }
    }
  }

  void watch(LivingEntity entity) {
    if (entity.getType().getCategory() != MobCategory.MONSTER
        && watched.add(EntityType.getKey(entity.getType()).toString())) {
      applyProfile();
    }
  }

  void follow(Vec3 point) {
    look(point, QUICK_DEGREES_PER_TICK);
  }

  void followAbove(Vec3 feet) {
    follow(atEyeHeight(feet));
  }

  void turnSlowly(Vec3 feet) {
    look(atEyeHeight(feet), SLOW_DEGREES_PER_TICK);
  }

  /** Turns on the spot. */
  void lookAround() {
    double yaw = Math.toRadians(mob.getYHeadRot() + 90);
    turnSlowly(mob.position().add(-Math.sin(yaw), 0, Math.cos(yaw)));
  }

  void turnAtOnce(Vec3 feet) {
    Vec3 way = feet.subtract(mob.position());
    float yaw = Legs.yawOf(way);
    mob.setYRot(yaw);
    mob.setYBodyRot(yaw);
    mob.setYHeadRot(yaw);
    mob.setXRot((float) Math.toDegrees(Math.atan2(-way.y, way.horizontalDistance())));
    followAbove(feet);
  }

  private Vec3 atEyeHeight(Vec3 feet) {
    return feet.add(0, mob.getEyeHeight(), 0);
  }

  private void look(Vec3 point, float degreesPerTick) {
    // The game levels a mob's head in every tick, so the pitch must be reached in one step.
    mob.getLookControl().setLookAt(point.x, point.y, point.z, degreesPerTick, 90);
  }
}
