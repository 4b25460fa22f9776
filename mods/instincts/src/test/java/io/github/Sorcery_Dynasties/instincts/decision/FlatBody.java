package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A mob on a plain, with a wall along x = 0 for all z below 0. It walks straight, even through it.
 */
final class FlatBody implements Body {
  private static final double BLOCKS_PER_TICK = 0.12;

  final List<Point> destinations = new ArrayList<>();
  final List<Double> speeds = new ArrayList<>();
  final List<Point> faced = new ArrayList<>();
  Point position;
  boolean heldFast;
  boolean waiting;
  private Point destination;

  FlatBody(double x, double z) {
    position = new Point(x, 0, z);
  }

  void tick() {
    if (destination == null || heldFast || waiting) {
      return;
    }
    if (position.distanceTo(destination) <= BLOCKS_PER_TICK) {
      position = destination;
      halt();
    } else {
      position = position.offset(position.bearingTo(destination), BLOCKS_PER_TICK);
    }
  }

  @Override
  public Point position() {
    return position;
  }

  @Override
  public void face(Point place) {
    faced.add(place);
  }

  @Override
  public void walkTo(Point place, double speed) {
    destination = place;
    destinations.add(place);
    speeds.add(speed);
  }

  @Override
  public boolean isWalking() {
    return destination != null;
  }

  @Override
  public boolean isWaitingForPath() {
    return waiting;
  }

  @Override
  public void halt() {
    destination = null;
  }

  @Override
  public Optional<Point> groundAt(Point point) {
    boolean isInWall = Math.abs(point.x()) < 0.5 && point.z() < 0;
    return isInWall ? Optional.empty() : Optional.of(new Point(point.x(), 0, point.z()));
  }

  @Override
  public boolean hasLine(Point from, Point to) {
    if (from.x() * to.x() >= 0) {
      return true;
    }
    return from.z() + (to.z() - from.z()) * from.x() / (from.x() - to.x()) >= 0;
  }
}
