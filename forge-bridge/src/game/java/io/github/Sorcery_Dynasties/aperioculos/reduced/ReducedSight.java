package io.github.Sorcery_Dynasties.aperioculos.reduced;

import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ExposureReader;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SightHooks;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;
import io.github.Sorcery_Dynasties.aperioculos.settings.EntityTraits;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** The five checks of sight, as the engine's {@code sight/checks.rs} has them. */
final class ReducedSight {
  /** Keeps a target that is exactly on the cone's edge inside it, whatever the rounding. */
  private static final double EDGE_TOLERANCE = 1e-9;

  /** The game files an entity under its feet, so its search misses the head of a giant. */
  private static final double SEARCH_MARGIN = 8;

  /** A search that finds more is costly, so the next is made wide enough to serve many lines. */
  private static final int CROWD = 128;

  private static final double CROWD_MARGIN = 32;

  private final ServerLevel level;
  private final Platform platform;
  private final ConfigValues.Vision vision;
  private final ConfigValues.EntityOcclusion occlusion;
  private final Settings settings;
  private final ExposureReader exposures = new ExposureReader();
  private final double leastCosine;

  /** The last search for bodies of this question, and what it found. */
  private AABB searched;

  private List<LivingEntity> found = List.of();

  ReducedSight(ServerLevel level, Settings settings, Platform platform) {
    this.level = level;
    this.platform = platform;
    vision = settings.values().vision();
    occlusion = settings.values().entityOcclusion();
    this.settings = settings;
    leastCosine = Math.cos(Math.toRadians(vision.viewFieldAngle() / 2)) - EDGE_TOLERANCE;
  }

  static boolean isReal(LivingEntity entity, Platform platform) {
    return entity.isAlive() && !entity.isSpectator() && !platform.isFakePlayer(entity);
  }

  /** Comes before each scan or query, as bodies move between them. */
  void beginQuestion() {
    searched = null;
    found = List.of();
  }

  boolean canSee(LivingEntity observer, LivingEntity target) {
    boolean inRange = observer.position().distanceTo(target.position()) <= range(observer, target);
    if (!inRange || observer == target || !observer.isAlive() || !isReal(target, platform)) {
      return false;
    }
    EntityTraits traits = settings.traits(EntityKind.of(observer));
    boolean glowing = target.isCurrentlyGlowing();
    Vec3 from = observer.getEyePosition();
    Vec3 to = target.getEyePosition();
    return !traits.blind()
        && (glowing || !GameCalls.isInvisible(target))
        && isInCone(observer.getViewVector(1), to.subtract(from))
        && (traits.nightVision() || GameCalls.hasNightVisionEffect(observer) || isLit(target))
        && ((glowing && vision.glowingSeenThroughWalls())
            || (LoadedRay.carriesSight(level, from, to, observer)
                && !isBehindEntity(observer, target, from, to)
                && !SightHooks.hide(observer, target)));
  }

  private double range(LivingEntity observer, LivingEntity target) {
    double visibility = GameCalls.attribute(target, platform.visibilityAttribute(), 1);
    return Math.min(
        GameCalls.followRange(observer, vision.defaultRange()) * visibility,
        ReducedRules.MAX_RANGE);
  }

  private boolean isInCone(Vec3 view, Vec3 towards) {
    double lengths = Math.sqrt(view.lengthSqr() * towards.lengthSqr());
    return lengths == 0 || Mth.clamp(view.dot(towards) / lengths, -1, 1) >= leastCosine;
  }

  private boolean isLit(LivingEntity target) {
    int light = Math.max(exposures.feetLight(target), exposures.eyeLight(target));
    return light < vision.minStealthLightLevel() || light > vision.maxStealthLightLevel();
  }

  private boolean isBehindEntity(LivingEntity observer, LivingEntity target, Vec3 from, Vec3 to) {
    if (!occlusion.enabled()) {
      return false;
    }
    AABB around = new AABB(from, to).inflate(1e-3);
    for (LivingEntity other : bodiesIn(around.inflate(SEARCH_MARGIN))) {
      AABB box = other.getBoundingBox();
      if (box.intersects(around)
          && box.getXsize() * box.getYsize() * box.getZsize() >= occlusion.minBlockingVolume()
          && !box.contains(from)
          && !box.contains(to)
          && box.clip(from, to).isPresent()
          && isReal(other, platform)
          && !GameCalls.isInvisible(other)
          && (occlusion.playersBlockVision() || !(other instanceof Player))
          && !rideTogether(other, observer)
          && !rideTogether(other, target)) {
        return true;
      }
    }
    return false;
  }

  /** It may hold bodies outside the area too. */
  private List<LivingEntity> bodiesIn(AABB area) {
    if (searched == null
        || !searched.contains(area.minX, area.minY, area.minZ)
        || !searched.contains(area.maxX, area.maxY, area.maxZ)) {
      searched = found.size() > CROWD ? area.inflate(CROWD_MARGIN) : area;
      found = level.getEntitiesOfClass(LivingEntity.class, searched);
    }
    return found;
  }

  private static boolean rideTogether(Entity a, Entity b) {
    return isOrCarries(a, b) || isOrCarries(b, a);
  }

  private static boolean isOrCarries(Entity mount, Entity rider) {
    return rider == mount || (rider.getVehicle() != null && isOrCarries(mount, rider.getVehicle()));
  }
}
