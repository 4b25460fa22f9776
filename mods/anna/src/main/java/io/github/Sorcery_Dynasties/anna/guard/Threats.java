package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.Blackboard;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ProjectileWeaponItem;
import net.minecraft.world.phys.Vec3;

/** Which of her enemies a guard goes after. */
final class Threats {
  static final int PURSUIT_TICKS = 1220;
  static final int ATTACKER_MEMORY_TICKS = 2400;

  /** A hit from further away than this was a shot. */
  private static final double MELEE_DISTANCE = 6;

  /** "In that direction" is within 30 degrees of it. */
  private static final double BLAME_COSINE = Math.cos(Math.toRadians(30));

  private final Mob mob;
  private final TargetRules rules;
  private final Set<UUID> seen = new HashSet<>();
  private final Set<UUID> shooters = new HashSet<>();
  @Nullable private LivingEntity blamed;
  private int blamedUntil;

  Threats(Mob mob, TargetRules rules) {
    this.mob = mob;
    this.rules = rules;
    // Her memories outlast a reload.
    for (KnownTarget known : AperiOculosAPI.getBlackboard(mob).getKnownTargets()) {
      if (known.getSense() == Sense.SIGHT) {
        seen.add(known.getId());
      }
    }
  }

  /** One in sight before one remembered, then the one that she blames, then the nearest. */
  Optional<ChosenTarget> choose(Blackboard blackboard) {
    if (blamed != null && (!canFight(blamed) || mob.tickCount > blamedUntil)) {
      blamed = null;
    }
    List<ChosenTarget> candidates = new ArrayList<>();
    Set<UUID> living = new HashSet<>();
    for (KnownTarget known : blackboard.getKnownTargets()) {
      LivingEntity entity = known.getEntity();
      if (entity != null && entity.isAlive()) {
        living.add(known.getId());
        asCandidate(entity, known).ifPresent(candidates::add);
      }
    }
    seen.retainAll(living);
    shooters.retainAll(living);
    // The blackboard learns of it only at the next scan.
    if (blamed != null && !living.contains(blamed.getUUID())) {
      inSight(blamed).ifPresent(candidates::add);
    }
    return candidates.stream()
        .min(
            Comparator.comparing((ChosenTarget chosen) -> !chosen.inSight())
                .thenComparing(chosen -> chosen.entity() != blamed)
                .thenComparingDouble(chosen -> chosen.distanceFrom(mob)));
  }

  private Optional<ChosenTarget> asCandidate(LivingEntity entity, KnownTarget known) {
    if (!isHostile(entity, known)) {
      return Optional.empty();
    }
    Optional<ChosenTarget> visible = inSight(entity);
    if (visible.isPresent()) {
      seen.add(known.getId());
      return visible;
    }
    boolean mayPursue = seen.contains(known.getId()) || rules.pursuesUnseen(entity, known);
    return mayPursue && known.getAgeTicks() <= PURSUIT_TICKS
        ? Optional.of(new ChosenTarget(entity, known.getLastKnownPosition(), false))
        : Optional.empty();
  }

  private Optional<ChosenTarget> inSight(LivingEntity entity) {
    return AperiOculosAPI.canSee(mob, entity)
        ? Optional.of(new ChosenTarget(entity, entity.position(), true))
        : Optional.empty();
  }

  private boolean isHostile(LivingEntity entity, KnownTarget known) {
    return canFight(entity) && (entity == blamed || rules.isHostile(entity, known));
  }

  private static boolean canFight(LivingEntity entity) {
    return entity.canBeSeenByAnyone() && !(entity instanceof Player player && player.isCreative());
  }

  void recordHit(KnownTarget attacker) {
    if (attacker.getLastKnownPosition().distanceTo(mob.position()) > MELEE_DISTANCE) {
      shooters.add(attacker.getId());
    }
  }

  boolean isRanged(LivingEntity entity) {
    return shooters.contains(entity.getUUID())
        || entity.getMainHandItem().getItem() instanceof ProjectileWeaponItem;
  }

  /** She did not see who hit her, so she blames the nearest one that she now sees that way. */
  Optional<LivingEntity> blameNearest(Vec3 origin) {
    Vec3 way = origin.subtract(mob.position()).normalize();
    Optional<LivingEntity> nearest =
        AperiOculosAPI.getVisibleTargets(mob).stream()
            .filter(entity -> canFight(entity) && rules.mayBlame(entity))
            .filter(
                entity ->
                    entity.position().subtract(mob.position()).normalize().dot(way) >= BLAME_COSINE)
            .min(Comparator.comparingDouble(mob::distanceToSqr));
    blamed = nearest.orElse(blamed);
    blamedUntil = nearest.isPresent() ? mob.tickCount + ATTACKER_MEMORY_TICKS : blamedUntil;
    return nearest;
  }
}
