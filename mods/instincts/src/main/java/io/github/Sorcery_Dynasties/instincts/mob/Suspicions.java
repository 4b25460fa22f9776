package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;

/** Reads one mob's blackboard for what is new and worth a look. */
final class Suspicions {
  /** A mob that has stood this near to somebody for this long without attacking never will. */
  private static final double FACE_TO_FACE_BLOCKS = 6;

  private static final int FACE_TO_FACE_TICKS = 60;
  private static final int TOLERANCE_TICKS = 1200;

  private final Mob mob;
  private long readUpTo = Long.MIN_VALUE;
  private long faceToFaceSince;
  private long faceToFaceAt = Long.MIN_VALUE;
  private long toleratesUntil;
  @Nullable private UUID tolerated;

  Suspicions(Mob mob) {
    this.mob = mob;
  }

  /** The most pressing enemy that has been perceived since the last call, or null. */
  @Nullable
  KnownTarget takeNews(long now) {
    for (KnownTarget known : AperiOculosAPI.getBlackboard(mob).getKnownTargets()) {
      long perceivedAt = now - known.getAgeTicks();
      if (known.getAlertLevel() != AlertLevel.UNAWARE && perceivedAt > readUpTo && isEnemy(known)) {
        readUpTo = perceivedAt;
        noteStandoff(known, now);
        return known;
      }
    }
    return null;
  }

  /** What the mob has perceived up to now has been acted on. */
  void skipTo(long now) {
    readUpTo = now;
    tolerated = null;
  }

  /** For other mods' monsters, whose reasons to keep the peace we can't know. */
  boolean tolerates(LivingEntity other) {
    return other.getUUID().equals(tolerated) && mob.level().getGameTime() < toleratesUntil;
  }

  private boolean isEnemy(KnownTarget known) {
    LivingEntity other = known.getEntity();
    return other != null
        && (other instanceof Player || AperiOculosAPI.isGated(mob, other))
        && Hostility.isHostile(mob, other)
        && !tolerates(other);
  }

  private void noteStandoff(KnownTarget known, long now) {
    LivingEntity other = known.getEntity();
    if (known.getAlertLevel() != AlertLevel.ALERTED
        || !known.isInSight()
        || mob.distanceToSqr(other) > FACE_TO_FACE_BLOCKS * FACE_TO_FACE_BLOCKS
        || !mob.hasLineOfSight(other)) {
      return;
    }
    if (now > faceToFaceAt + FACE_TO_FACE_TICKS / 2) {
      faceToFaceSince = now;
    }
    faceToFaceAt = now;
    if (now - faceToFaceSince >= FACE_TO_FACE_TICKS) {
      tolerated = other.getUUID();
      toleratesUntil = now + TOLERANCE_TICKS;
    }
  }
}
