package io.github.Sorcery_Dynasties.instincts.decision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Losing a target, calling for help, and tiring of a noise. */
class AlarmTest {
  @Test
  void aTargetIsLostAfterAMomentAndSoughtAStepFurtherOn() {
    var pursuit = new Pursuit(new Point(5, 0, 5), 0);
    pursuit.saw(new Point(6, 0, 5), 4);
    assertThat(pursuit.isLost(8, false)).isFalse();
    assertThat(pursuit.isLost(16, false)).isTrue();

    Lead lead = pursuit.lead(new FlatBody(0, 5));

    assertThat(lead.place()).isEqualTo(new Point(7, 0, 5));
    assertThat(lead.heading()).hasValue(0);
  }

  @Test
  void aTargetIsLostLaterInTheOpenAndWhenItHasJustBeenFoundAgain() {
    var first = new Pursuit(Point.ZERO, 0);
    assertThat(first.isLost(40, true)).isFalse();
    assertThat(first.isLost(44, true)).isTrue();

    Pursuit soon = first.next(Point.ZERO, 60);
    assertThat(soon.isLost(84, false)).isFalse();
    assertThat(soon.isLost(92, false)).isTrue();
    assertThat(first.next(Point.ZERO, 600).isLost(612, false)).isTrue();
  }

  @Test
  void nobodyIsSoughtInsideAWall() {
    var pursuit = new Pursuit(new Point(2, 0, -5), 0);
    pursuit.saw(new Point(1, 0, -5), 4);

    assertThat(pursuit.lead(new FlatBody(5, -5)).place()).isEqualTo(new Point(1, 0, -5));
  }

  @Test
  void aCallIsPassedOnOnlyAsOftenAsAllowed() {
    var witness = new Voice();
    var second = new Voice();
    var third = new Voice();
    second.answer(witness);
    third.answer(second);

    assertThat(List.of(witness, second, third))
        .map(voice -> voice.mayCall(0, 1))
        .containsExactly(true, true, false);

    third.calm();
    third.keepQuiet(0, 100);
    assertThat(third.mayCall(99, 1)).isFalse();
    assertThat(third.mayCall(100, 1)).isTrue();
  }

  @Test
  void aNoiseThatLedNowhereIsIgnoredForAWhileButAFootstepIsNot() {
    var place = new Point(5, 0, 5);
    var boredom = new Boredom();
    boredom.foundNothing(new Lead(Lead.Kind.NOISE, place), false, 0);

    assertThat(boredom.ignores(new Lead(Lead.Kind.LOUD_NOISE, place), place, 100)).isTrue();
    assertThat(boredom.ignores(new Lead(Lead.Kind.SUSPICION, place), place, 100)).isFalse();
    assertThat(boredom.ignores(new Lead(Lead.Kind.NOISE, new Point(15, 0, 5)), place, 100))
        .isFalse();
    assertThat(boredom.ignores(new Lead(Lead.Kind.NOISE, place), place, 600)).isFalse();
  }

  @Test
  void aPlaceOutOfReachIsIgnoredButNotWhatHappensAtHand() {
    var above = new Point(0, 8, 0);
    var boredom = new Boredom();
    boredom.foundNothing(new Lead(Lead.Kind.CALL, above), true, 0);

    assertThat(boredom.ignores(new Lead(Lead.Kind.CALL, above), Point.ZERO, 9)).isTrue();
    assertThat(boredom.ignores(new Lead(Lead.Kind.LOST_TARGET, above), Point.ZERO, 9)).isFalse();
    assertThat(boredom.ignores(new Lead(Lead.Kind.SUSPICION, new Point(3, 0, 0)), Point.ZERO, 9))
        .isFalse();
  }
}
