package io.github.Sorcery_Dynasties.instincts.decision;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.instincts.config.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class InvestigationTest {
  private static final Habits HABITS = Settings.defaults().habits();
  private static final Point PLACE = new Point(20, 0, 28);

  private final Crowding crowding = new Crowding();
  private FlatBody body = new FlatBody(20, 20);
  private Investigation errand;

  @Test
  void aNoiseMakesAMobStopTurnWalkLookRoundAndLeaveOff() {
    begin(Lead.Kind.NOISE, PLACE, 0);

    play(HABITS.pauseTicks() - 1);
    assertThat(body.destinations).isEmpty();
    assertThat(body.faced).containsOnly(PLACE);

    playUntil(Investigation.Phase.LOOKING);
    assertThat(body.position).isEqualTo(PLACE);
    body.faced.clear();

    assertThat(playUntil(Investigation.Phase.OVER)).isEqualTo(HABITS.lookTicks() + 1);
    assertThat(Set.copyOf(body.faced)).hasSize(4);
    assertThat(body.speeds).containsExactly(HABITS.investigatingSpeed());
  }

  @Test
  void aLoudNoiseBringsItAtOnceButStartsNoSearch() {
    begin(Lead.Kind.LOUD_NOISE, PLACE, 0);
    play(1);
    assertThat(body.speeds).containsExactly(HABITS.searchingSpeed());

    playUntil(Investigation.Phase.OVER);
    assertThat(body.destinations).containsExactly(PLACE);
  }

  @Test
  void aSearchTriesHiddenPlacesNearTheLastKnownOneAndGivesUp() {
    var corner = new Point(1.5, 0, -1);
    for (int seed = 0; seed < 50; seed++) {
      body = new FlatBody(8, -1);
      errand =
          new Investigation(
              new Lead(Lead.Kind.LOST_TARGET, corner),
              body,
              HABITS,
              new Crowding(),
              new Random(seed));
      playUntil(Investigation.Phase.LOOKING);

      int ticks = playUntil(Investigation.Phase.OVER);

      assertThat(ticks).isLessThanOrEqualTo(HABITS.giveUpTicks() + HABITS.lookTicks() + 1);
      assertThat(body.destinations).hasSizeBetween(3, 1 + HABITS.searchPlaces()).startsWith(corner);
      assertThat(body.hasLine(corner, body.destinations.get(1))).isFalse();
      assertThat(body.destinations)
          .allMatch(place -> place.distanceTo(corner) <= HABITS.searchRadius());
    }
  }

  @Test
  void aSearchDoesNotGoBackToWhatLayOpenOnTheWay() {
    for (int seed = 0; seed < 50; seed++) {
      body = new FlatBody(8, -3);
      var roundTheCorner =
          new Lead(Lead.Kind.LOST_TARGET, new Point(-1, 0, -1), OptionalDouble.of(-2));
      errand = new Investigation(roundTheCorner, body, HABITS, new Crowding(), new Random(seed));

      playUntil(Investigation.Phase.OVER);

      assertThat(body.destinations.get(1).x()).isNegative();
    }
  }

  @Test
  void aNoiseDistractsASearcherOnlyOnceItHasArrived() {
    var elsewhere = new Lead(Lead.Kind.NOISE, new Point(40, 0, 20));
    begin(Lead.Kind.LOST_TARGET, PLACE, 0);
    play(30);
    errand.offer(elsewhere);
    playUntil(Investigation.Phase.LOOKING);
    assertThat(body.position).isEqualTo(PLACE);

    errand.offer(elsewhere);
    play(1);

    assertThat(body.destinations).containsExactly(PLACE, elsewhere.place());
    assertThat(errand.isSearching()).isTrue();
  }

  @Test
  void aTrailOfFootstepsNeitherStopsItNorCostsAPathEachTick() {
    begin(Lead.Kind.SUSPICION, PLACE, 0);
    playUntil(Investigation.Phase.WALKING);

    for (int tick = 0; tick < 100; tick++) {
      errand.offer(new Lead(Lead.Kind.SUSPICION, new Point(20 + 3 * (tick % 7), 0, 60)));
      play(1);
      assertThat(errand.phase()).isEqualTo(Investigation.Phase.WALKING);
    }

    assertThat(body.destinations).hasSizeBetween(2, 6);
  }

  @Test
  void aFarPlaceThatShiftsCostsANewPathOnlyOnceTheMobIsNear() {
    var first = new Point(20, 0, 50);
    var shifted = new Point(24, 0, 50);
    begin(Lead.Kind.SUSPICION, first, 0);
    playUntil(Investigation.Phase.WALKING);

    errand.offer(new Lead(Lead.Kind.SUSPICION, shifted));
    play(100);
    assertThat(body.destinations).containsExactly(first);

    playUntil(Investigation.Phase.LOOKING);
    assertThat(body.position).isEqualTo(shifted);
  }

  @Test
  void aCallFromThePlaceThatItWalksToMakesItRun() {
    begin(Lead.Kind.SUSPICION, PLACE, 0);
    playUntil(Investigation.Phase.WALKING);

    errand.offer(new Lead(Lead.Kind.CALL, PLACE));
    play(20);

    assertThat(body.speeds).containsExactly(HABITS.investigatingSpeed(), HABITS.searchingSpeed());
  }

  @Test
  void somebodyBehindGlassHoldsItsEyeWithoutNewPaths() {
    begin(Lead.Kind.SUSPICION, PLACE, 0);
    playUntil(Investigation.Phase.LOOKING);

    for (int scan = 0; scan < 30; scan++) {
      errand.offer(new Lead(Lead.Kind.SUSPICION, PLACE));
      play(10);
    }

    assertThat(errand.phase()).isEqualTo(Investigation.Phase.LOOKING);
    assertThat(body.destinations).hasSize(1);
  }

  @Test
  void aMobThatIsStuckLeavesOff() {
    body.heldFast = true;
    begin(Lead.Kind.NOISE, PLACE, 0);

    assertThat(playUntil(Investigation.Phase.OVER)).isLessThan(150);
  }

  @Test
  void callsFromAPlaceOutOfReachDoNotHoldItForEver() {
    body.heldFast = true;
    begin(Lead.Kind.CALL, PLACE, 0);

    for (int call = 0; call < 8; call++) {
      errand.offer(new Lead(Lead.Kind.CALL, PLACE.offset(0, 3 * (call % 2))));
      play(40);
    }

    assertThat(errand.phase()).isEqualTo(Investigation.Phase.OVER);
    assertThat(errand.isOutOfReach()).isTrue();
  }

  @Test
  void waitingForAPathIsNotBeingStuck() {
    for (int wait = 0; wait < 100; wait++) {
      body = new FlatBody(20, 0);
      body.waiting = true;
      begin(Lead.Kind.LOUD_NOISE, PLACE, 0);
      play(wait);
      body.waiting = false;

      playUntil(Investigation.Phase.LOOKING);

      assertThat(body.position).isEqualTo(body.destinations.get(0));
    }
  }

  @Test
  void patienceOnlyFallsAndLastsUntilTheSearchEnds() {
    begin(Lead.Kind.LOST_TARGET, PLACE, 0);
    double before = 1;
    while (errand.phase() != Investigation.Phase.OVER) {
      assertThat(errand.patience()).isPositive().isLessThanOrEqualTo(before);
      before = errand.patience();
      play(1);
    }
    assertThat(before).isLessThan(0.3);
  }

  @Test
  void afterAnInterruptionItWalksOn() {
    begin(Lead.Kind.LOUD_NOISE, PLACE, 0);
    play(10);
    body.halt();

    errand.resume();
    playUntil(Investigation.Phase.LOOKING);

    assertThat(body.position).isEqualTo(PLACE);
  }

  @Test
  void aHordeSpreadsOutAroundThePlace() {
    List<Point> spots = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      body = new FlatBody(20, 60);
      begin(Lead.Kind.LOUD_NOISE, PLACE, i);
      play(1);
      Point spot = body.destinations.get(0);
      assertThat(spots).allMatch(other -> other.distanceTo(spot) > 0.8);
      assertThat(spot.distanceTo(PLACE)).isLessThan(10);
      spots.add(spot);
    }
  }

  private void begin(Lead.Kind kind, Point place, int seed) {
    errand = new Investigation(new Lead(kind, place), body, HABITS, crowding, new Random(seed));
  }

  private void play(int ticks) {
    for (int i = 0; i < ticks; i++) {
      errand.tick();
      body.tick();
      crowding.tick();
    }
  }

  private int playUntil(Investigation.Phase phase) {
    int ticks = 0;
    while (errand.phase() != phase) {
      assertThat(++ticks).as("ticks until " + phase).isLessThan(2000);
      play(1);
    }
    return ticks;
  }
}
