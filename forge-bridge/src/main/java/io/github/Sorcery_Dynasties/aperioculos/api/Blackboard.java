package io.github.Sorcery_Dynasties.aperioculos.api;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** All that one mob knew at one moment, for a behaviour tree to poll. It never changes. */
public final class Blackboard {
  static final Blackboard EMPTY = new Blackboard(List.of(), List.of());

  private final List<KnownTarget> targets;
  private final List<HeardSound> sounds;

  Blackboard(List<KnownTarget> targets, List<HeardSound> sounds) {
    this.targets = targets;
    this.sounds = sounds;
  }

  /** For unit tests: it needs no running game. */
  public static Blackboard of(KnownTarget... targets) {
    return of(List.of(targets), List.of());
  }

  /** For unit tests. Both are put in the order in which a mob's blackboard has them. */
  public static Blackboard of(Collection<KnownTarget> targets, Collection<HeardSound> sounds) {
    Comparator<KnownTarget> mostPressing =
        Comparator.comparingDouble(KnownTarget::getAwareness)
            .thenComparing(KnownTarget::isAttacker)
            .reversed()
            .thenComparingInt(KnownTarget::getAgeTicks);
    Comparator<HeardSound> newest =
        Comparator.comparingInt(HeardSound::getAgeTicks)
            .thenComparingDouble(sound -> -sound.getLoudness());
    return new Blackboard(
        targets.stream().sorted(mostPressing).toList(), sounds.stream().sorted(newest).toList());
  }

  /**
   * The last 16 that it heard, whoever made them: the newest first, and within a tick the loudest.
   */
  public List<HeardSound> getLatestSounds() {
    return sounds;
  }

  /** The most pressing first. */
  public List<KnownTarget> getKnownTargets() {
    return targets;
  }

  /** What the mob knows of this entity, or null. */
  @Nullable
  public KnownTarget getKnownTarget(Entity entity) {
    for (KnownTarget target : targets) {
      if (target.getId().equals(entity.getUUID())) {
        return target;
      }
    }
    return null;
  }

  /** Towards the most pressing target. */
  public AlertLevel getAlertLevel() {
    return targets.isEmpty() ? AlertLevel.UNAWARE : targets.get(0).getAlertLevel();
  }

  /** Of the most pressing target, from 0 to 1. */
  public double getAwareness() {
    return targets.isEmpty() ? 0 : targets.get(0).getAwareness();
  }

  /** Of the most pressing target, or null if the mob knows of none. */
  @Nullable
  public Vec3 getLastKnownTargetPosition() {
    return targets.isEmpty() ? null : targets.get(0).getLastKnownPosition();
  }

  /**
   * The same values by key: {@code alert_level}, {@code awareness}, {@code
   * last_known_target_position}, {@code known_targets} or {@code latest_sounds}.
   *
   * @throws IllegalArgumentException for any other key
   */
  @Nullable
  public Object get(String key) {
    return switch (key) {
      case "alert_level" -> getAlertLevel();
      case "awareness" -> getAwareness();
      case "last_known_target_position" -> getLastKnownTargetPosition();
      case "known_targets" -> getKnownTargets();
      case "latest_sounds" -> getLatestSounds();
      default -> throw new IllegalArgumentException("A blackboard has no key " + key);
    };
  }
}
