package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Picks, one after another, the places near a last known position that a mob can't see into. */
final class HidingPlaces {
  private static final int SAMPLES = 16;
  private static final double MIN_SPACING_BLOCKS = 2.5;

  /** In blocks of detour: what a hidden place, and one on the target's way, are worth. */
  private static final double HIDDEN_BONUS = 100;

  private static final double HEADING_BONUS = 3;

  private final Lead lead;
  private final Point cameFrom;
  private final double radius;
  private final List<Point> tried = new ArrayList<>();

  HidingPlaces(Lead lead, Point cameFrom, double radius) {
    this.cameFrom = cameFrom;
    this.lead = lead;
    this.radius = radius;
  }

  int triedCount() {
    return tried.size();
  }

  /** Where nothing is hidden it is an open place, as darkness may hide somebody there. */
  Optional<Point> next(Body body, RandomGenerator random) {
    Point here = body.position();
    Point best = null;
    double bestScore = Double.NEGATIVE_INFINITY;
    double firstBearing = random.nextDouble(2 * Math.PI);
    for (int i = 0; i < SAMPLES; i++) {
      double bearing = firstBearing + 2 * Math.PI * i / SAMPLES;
      double distance = radius * random.nextDouble(0.4, 1);
      Point place = body.groundAt(lead.place().offset(bearing, distance)).orElse(null);
      if (place == null || isNear(place, here) || tried.stream().anyMatch(p -> isNear(place, p))) {
        continue;
      }
      double score = -place.distanceTo(here);
      // What lay open as the mob came up needs no second look.
      if (!body.hasLine(cameFrom, place)) {
        score += body.hasLine(here, place) ? HIDDEN_BONUS / 2 : HIDDEN_BONUS;
      }
      if (lead.heading().isPresent()) {
        score += HEADING_BONUS * Math.cos(bearing - lead.heading().getAsDouble());
      }
      if (score > bestScore) {
        best = place;
        bestScore = score;
      }
    }
    if (best != null) {
      tried.add(best);
    }
    return Optional.ofNullable(best);
  }

  private static boolean isNear(Point one, Point other) {
    return one.distanceTo(other) < MIN_SPACING_BLOCKS;
  }
}
