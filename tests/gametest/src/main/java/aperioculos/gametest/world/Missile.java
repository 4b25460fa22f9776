package aperioculos.gametest.world;

import net.minecraft.world.phys.Vec3;

/** What a player throws or shoots, with the game's speed and gravity in blocks and ticks. */
public enum Missile {
  SNOWBALL(1.5, 0.03),
  ARROW(3, 0.05);

  private static final double DRAG = 0.99;
  private static final int STEEPEST_DEGREES = 45;

  private final double speed;
  private final double gravity;

  Missile(double speed, double gravity) {
    this.speed = speed;
    this.gravity = gravity;
  }

  /** The flattest shot that carries this far from the eyes. */
  float pitchFor(Vec3 way) {
    float pitch = STEEPEST_DEGREES;
    while (pitch > -STEEPEST_DEGREES && heightAt(way.horizontalDistance(), pitch) < way.y) {
      pitch -= 0.25F;
    }
    return pitch;
  }

  private double heightAt(double distance, float pitch) {
    double forward = speed * Math.cos(Math.toRadians(pitch));
    double rise = -speed * Math.sin(Math.toRadians(pitch));
    double height = -0.1;
    double left = distance;
    while (left > forward) {
      left -= forward;
      height += rise;
      forward *= DRAG;
      rise = rise * DRAG - gravity;
    }
    return height + rise * left / forward;
  }
}
