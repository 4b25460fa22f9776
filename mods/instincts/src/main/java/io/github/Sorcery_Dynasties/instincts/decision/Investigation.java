package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * One mob's errand: it stops and turns, walks to the place, looks round, searches if it knows of an
 * enemy, and ends. New leads redirect it without starting it over.
 */
public final class Investigation {
  public enum Phase {
    PAUSING,
    WALKING,
    LOOKING,
    OVER
  }

  /** Leads this near to each other are one. */
  static final double SAME_PLACE_BLOCKS = 2.5;

  private static final int MAX_WALK_TICKS = 1200;

  /** A trail of footsteps changes the way no more often than this. */
  private static final int MIN_TICKS_BETWEEN_WAYS = 20;

  /** Nor does it while the place has moved by less than this share of the way that is left. */
  private static final double SAME_WAY_SHARE = 0.5;

  /** A mob that has not moved this far in this time is held up by a crowd, a fence or a current. */
  private static final double STUCK_BLOCKS = 0.75;

  private static final int STUCK_TICKS = 40;

  /** A mob that stays on one spot for this long, short of the place, can't get there. */
  private static final int OUT_OF_REACH_TICKS = 240;

  /** Nearer than this, a head that followed the place would spin. */
  private static final double MIN_FACING_BLOCKS = 1.5;

  /** Ahead, to both sides, and back. */
  private static final double[] GLANCES = {0, 1.9, -1.9, Math.PI};

  private static final double GLANCE_BLOCKS = 8;

  private final Body body;
  private final Habits habits;
  private final Crowding crowding;
  private final RandomGenerator random;

  private Lead lead;
  private boolean searching;
  private boolean hurrying;
  private boolean runs;
  private boolean redirected;
  private Phase phase = Phase.PAUSING;
  private int phaseTicks;
  private Point cameFrom;
  private Point destination;
  private Point lastProgress;
  private int ticksWithoutProgress;
  private double lookBearing;

  /** Null until the lead's own place has been reached. */
  private HidingPlaces hidingPlaces;

  private int ticksSinceArrival;
  private Point spot;
  private int ticksOnSpot;

  public Investigation(
      Lead lead, Body body, Habits habits, Crowding crowding, RandomGenerator random) {
    this.body = body;
    this.habits = habits;
    this.crowding = crowding;
    this.random = random;
    this.lead = lead;
    spot = body.position();
    raiseUrgency(lead.kind());
  }

  public Phase phase() {
    return phase;
  }

  public Lead lead() {
    return lead;
  }

  /** Whether the mob knows of an enemy, and is not merely curious. */
  public boolean isSearching() {
    return searching;
  }

  /** Whether new leads have only kept the mob standing where it can get no nearer. */
  public boolean isOutOfReach() {
    return ticksOnSpot > OUT_OF_REACH_TICKS + habits.pauseTicks() + habits.lookTicks();
  }

  /** From 1, until the mob has reached the place, down to 0 when it gives up. */
  public double patience() {
    if (hidingPlaces == null) {
      return 1;
    }
    double byTime = ticksSinceArrival / (habits.giveUpTicks() + habits.lookTicks() + 1.0);
    double byPlaces = hidingPlaces.triedCount() / (habits.searchPlaces() + 1.0);
    return Math.max(0, 1 - Math.max(byTime, byPlaces));
  }

  /** Takes up a new lead, unless it is a mere noise on the way to something more pressing. */
  public void offer(Lead news) {
    boolean isOnItsWay = hidingPlaces == null;
    if (isOnItsWay && news.kind() == Lead.Kind.NOISE && lead.kind() != Lead.Kind.NOISE) {
      return;
    }
    boolean isMoreUrgent = raiseUrgency(news.kind());
    if (isMoreUrgent || news.place().distanceTo(lead.place()) > SAME_PLACE_BLOCKS) {
      lead = news;
      redirected = true;
    } else if (!isOnItsWay) {
      lookAgainAt(news);
    }
  }

  /** Whoever is still there, behind glass or under the floor, holds the mob's eye. */
  private void lookAgainAt(Lead news) {
    if (news.kind() == Lead.Kind.NOISE || news.kind() == Lead.Kind.LOUD_NOISE) {
      return;
    }
    if (hidingPlaces.triedCount() > 0) {
      lead = news;
      redirected = true;
    } else {
      ticksSinceArrival = 0;
      lookRound(body.position().bearingTo(news.place()));
    }
  }

  private boolean raiseUrgency(Lead.Kind kind) {
    boolean searches = kind.startsSearch();
    boolean hurries = searches || kind == Lead.Kind.LOUD_NOISE;
    boolean rises = searches && !searching || hurries && !hurrying;
    searching |= searches;
    hurrying |= hurries;
    return rises;
  }

  /** Goes on from where another goal had interrupted it. */
  public void resume() {
    if (phase == Phase.WALKING) {
      walk(destination);
    } else {
      body.halt();
    }
  }

  public void tick() {
    phaseTicks++;
    if (hidingPlaces != null) {
      ticksSinceArrival++;
    }
    countTimeOnSpot();
    if (isOutOfReach()) {
      end();
    } else if (redirected && (phase == Phase.LOOKING || phase == Phase.WALKING && mayChangeWay())) {
      setOut();
    }
    switch (phase) {
      case PAUSING -> pause();
      case WALKING -> walkOn();
      case LOOKING -> look();
      case OVER -> {}
    }
  }

  private void countTimeOnSpot() {
    Point here = body.position();
    if (here.distanceTo(spot) > SAME_PLACE_BLOCKS
        || here.distanceTo(lead.place()) <= SAME_PLACE_BLOCKS) {
      spot = here;
      ticksOnSpot = 0;
    } else if (!body.isWaitingForPath()) {
      ticksOnSpot++;
    }
  }

  private boolean mayChangeWay() {
    return hidingPlaces != null
        || phaseTicks >= MIN_TICKS_BETWEEN_WAYS && (hurrying != runs || leadsElsewhere());
  }

  private boolean leadsElsewhere() {
    return lead.place().distanceTo(destination)
        > SAME_WAY_SHARE * body.position().distanceTo(destination);
  }

  private void pause() {
    body.face(lead.place());
    if (hurrying || phaseTicks >= habits.pauseTicks()) {
      setOut();
    }
  }

  private void setOut() {
    redirected = false;
    cameFrom = body.position();
    hidingPlaces = null;
    ticksSinceArrival = 0;
    Point place = body.groundAt(lead.place()).orElse(lead.place());
    Optional<Point> ownSpot = body.groundAt(crowding.spotNear(place));
    walk(ownSpot.filter(spot -> body.hasLine(spot, place)).orElse(place));
  }

  private void walk(Point place) {
    enter(Phase.WALKING);
    destination = place;
    lastProgress = body.position();
    ticksWithoutProgress = 0;
    lookBearing = lastProgress.bearingTo(place);
    // Once there, a searcher slows down.
    runs = hurrying && hidingPlaces == null;
    body.walkTo(place, runs ? habits.searchingSpeed() : habits.investigatingSpeed());
  }

  private void walkOn() {
    Point here = body.position();
    Point sight = hidingPlaces == null ? lead.place() : destination;
    if (here.distanceTo(sight) > MIN_FACING_BLOCKS) {
      lookBearing = here.bearingTo(sight);
      body.face(sight);
    }
    if (!body.isWalking() || isStuck(here) || phaseTicks > MAX_WALK_TICKS) {
      arrive();
    } else if (hidingPlaces != null && ticksSinceArrival > habits.giveUpTicks()) {
      end();
    }
  }

  private boolean isStuck(Point here) {
    if (body.isWaitingForPath() || here.distanceTo(lastProgress) >= STUCK_BLOCKS) {
      lastProgress = here;
      ticksWithoutProgress = 0;
    }
    return ++ticksWithoutProgress > STUCK_TICKS;
  }

  private void arrive() {
    body.halt();
    if (hidingPlaces == null) {
      hidingPlaces = new HidingPlaces(lead, cameFrom, habits.searchRadius());
      lookRound(lead.heading().orElse(lookBearing));
    } else {
      lookRound(lookBearing);
    }
  }

  private void lookRound(double firstBearing) {
    enter(Phase.LOOKING);
    lookBearing = firstBearing;
  }

  private void look() {
    if (phaseTicks <= habits.lookTicks()) {
      int glance = Math.max(0, phaseTicks - 1) * GLANCES.length / Math.max(1, habits.lookTicks());
      body.face(body.position().offset(lookBearing + GLANCES[glance], GLANCE_BLOCKS));
    } else if (searching
        && ticksSinceArrival < habits.giveUpTicks()
        && hidingPlaces.triedCount() < habits.searchPlaces()) {
      hidingPlaces.next(body, random).ifPresentOrElse(this::walk, this::end);
    } else {
      end();
    }
  }

  private void end() {
    body.halt();
    enter(Phase.OVER);
  }

  private void enter(Phase next) {
    phase = next;
    phaseTicks = 0;
  }
}
