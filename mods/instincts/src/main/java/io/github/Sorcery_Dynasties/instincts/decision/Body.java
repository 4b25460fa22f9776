package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.Optional;

/** The mob that an {@link Investigation} steers, and the ground around it. */
public interface Body {
  /** Where its feet are. */
  Point position();

  /** Turns the head a little way towards somebody who stands there. It lasts for one tick. */
  void face(Point place);

  /** Sets out for the place, or for the nearest spot that is safe to reach. */
  void walkTo(Point place, double speed);

  /** True until it has come as near as it can. */
  boolean isWalking();

  /** Whether it has yet to get its turn at a path search. */
  boolean isWaitingForPath();

  void halt();

  /** Safe ground a little above or below the point. */
  Optional<Point> groundAt(Point point);

  /** Whether no block stands between the mob, were it at one place, and somebody at the other. */
  boolean hasLine(Point from, Point to);
}
