package io.github.Sorcery_Dynasties.anna.body;

import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.Pose;

/** The ways in which she can move, the tallest first. Sizes are a player's. */
public enum Posture {
  UPRIGHT(Pose.STANDING, 1.8f, 1.62f, 1, 0),
  CROUCHING(Pose.CROUCHING, 1.5f, 1.27f, 0.7f, 1),
  /** The game shows a crawling player as swimming on land. */
  CRAWLING(Pose.SWIMMING, 0.6f, 0.4f, 0.6f, 2);

  private static final float WIDTH = 0.6f;

  final Pose pose;
  public final EntityDimensions size;
  public final float eyeHeight;

  /** The game applies a mob's speed twice, so 0.7 halves her pace. */
  final float speedFactor;

  /** How many blocks of detour she takes to spare herself one block in this posture. */
  final float pathCost;

  Posture(Pose pose, float height, float eyeHeight, float speedFactor, float pathCost) {
    this.pose = pose;
    this.size = EntityDimensions.scalable(WIDTH, height);
    this.eyeHeight = eyeHeight;
    this.speedFactor = speedFactor;
    this.pathCost = pathCost;
  }

  /** Whoever lies down, dead or asleep, is as low as one who crawls. */
  public static Posture of(Pose pose) {
    return switch (pose) {
      case CROUCHING -> CROUCHING;
      case SWIMMING, SLEEPING, DYING -> CRAWLING;
      default -> UPRIGHT;
    };
  }

  Posture orLower(Posture other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
