package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.HashMap;
import java.util.Map;

/** Gives each of the mobs that make for one place a spot of its own, in a spiral around it. */
public final class Crowding {
  /** Mobs that set out further apart than this do not arrive together. */
  private static final int MEMORY_TICKS = 100;

  private static final double CELL_BLOCKS = 4;
  private static final double SPACING_BLOCKS = 0.9;
  private static final int MAX_RANK = 128;
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  private final Map<Point, Party> parties = new HashMap<>();
  private long now;

  private static final class Party {
    int size;
    long lastJoined;
  }

  public void tick() {
    if (++now % MEMORY_TICKS == 0) {
      parties.values().removeIf(party -> now - party.lastJoined > MEMORY_TICKS);
    }
  }

  /** The first to ask gets the place itself. */
  Point spotNear(Point place) {
    Point cell = new Point(cell(place.x()), cell(place.y()), cell(place.z()));
    Party party = parties.computeIfAbsent(cell, key -> new Party());
    party.lastJoined = now;
    int rank = party.size++ % MAX_RANK;
    return place.offset(rank * GOLDEN_ANGLE, SPACING_BLOCKS * Math.sqrt(rank));
  }

  private static double cell(double coordinate) {
    return Math.floor(coordinate / CELL_BLOCKS);
  }
}
