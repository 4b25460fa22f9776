package io.github.Sorcery_Dynasties.aperioculos.api;

import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** All that one mob knew at one moment, for a behaviour tree to poll. It never changes. */
public final class Blackboard {
  static final Blackboard EMPTY = new Blackboard(List.of());

  private final List<KnownTarget> targets;

  Blackboard(List<KnownTarget> targets) {
    this.targets = List.copyOf(targets);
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
   * last_known_target_position} or {@code known_targets}.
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
      default -> throw new IllegalArgumentException("A blackboard has no key " + key);
    };
  }
}
