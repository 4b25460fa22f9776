package io.github.Sorcery_Dynasties.anna.life;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.anna.life.LifeCycle.Original;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LifeCycleTest {
  private final LifeCycle cycle = new LifeCycle();
  private final Stamp earlier = Stamp.newLife();
  private final Stamp latest = earlier.aged();

  @Test
  void whileSheIsUnloadedElsewhereOnlyANewerAnnaJoins() {
    var unloaded = new LifeCycle();
    Stamp last = Stamp.newLife().aged();
    unloaded.onSeen(last);
    assertThat(unloaded.admits(last, Original.UNLOADED_ELSEWHERE)).isFalse();
    assertThat(unloaded.admits(last.aged(), Original.UNLOADED_ELSEWHERE)).isTrue();
  }

  @Test
  void aNewWorldTakesTheFirstToCome() {
    assertThat(cycle.admits(null, Original.EXPECTED)).isTrue();
    assertThat(cycle.admits(earlier, Original.EXPECTED)).isTrue();
    assertThat(returnsWithin(1000, false)).isFalse();
  }

  @Test
  void nobodyJoinsWhileSheIsLoaded() {
    cycle.onSeen(latest);
    assertThat(cycle.admits(null, Original.LOADED)).isFalse();
    assertThat(cycle.admits(latest, Original.LOADED)).isFalse();
  }

  @Test
  void onlySheHerselfJoinsWhileSheIsUnloaded() {
    cycle.onSeen(latest);
    assertThat(cycle.admits(null, Original.EXPECTED)).isFalse();
    assertThat(cycle.admits(earlier, Original.EXPECTED)).isFalse();
    assertThat(cycle.admits(Stamp.newLife().aged().aged(), Original.EXPECTED)).isFalse();
    assertThat(cycle.admits(latest, Original.EXPECTED)).isTrue();
  }

  @Test
  void herChunkMayBeNewerThanTheRecordAfterACrash() {
    cycle.onSeen(earlier);
    assertThat(cycle.admits(latest, Original.EXPECTED)).isTrue();
  }

  @Test
  void sheReturnsAHundredTicksAfterTheTickOfHerDeath() {
    cycle.onSeen(latest);
    cycle.onDeath();
    assertThat(returnsWithin(100, true)).isFalse();
    assertThat(cycle.admits(null, Original.EXPECTED)).isFalse();
    assertThat(cycle.admits(latest, Original.EXPECTED)).isFalse();
    assertThat(returnsWithin(1, true)).isTrue();
  }

  @Test
  void aRestartGoesOnCounting() {
    cycle.onSeen(latest);
    cycle.onDeath();
    returnsWithin(100, true);
    var restarted = new LifeCycle(cycle.phase(), cycle.stamp(), cycle.ticksAbsent());
    assertThat(restarted.tickAbsent(true)).isTrue();
  }

  @Test
  void sheIsReplacedOnlyIfHerChunkStaysLoadedWithoutHer() {
    cycle.onSeen(latest);
    assertThat(returnsWithin(100, false)).isFalse();
    assertThat(returnsWithin(1000, true)).isFalse();
    assertThat(returnsWithin(100, false)).isFalse();
    assertThat(returnsWithin(1, false)).isTrue();
  }

  @Test
  void herReturnMakesAnExtraOfHerFormerSelf() {
    cycle.onSeen(latest);
    Stamp returned = cycle.beginReturn();
    assertThat(cycle.admits(latest, Original.EXPECTED)).isFalse();
    assertThat(cycle.admits(returned, Original.EXPECTED)).isTrue();
  }

  @Test
  void onlyANewAnnaFollowsADismissal() {
    cycle.onSeen(latest);
    cycle.onDeath();
    cycle.onDismissal();
    assertThat(returnsWithin(1000, false)).isFalse();
    assertThat(cycle.admits(latest, Original.EXPECTED)).isFalse();
    assertThat(cycle.admits(null, Original.EXPECTED)).isTrue();
  }

  @Test
  void noCopyFromHerPastIsEverAdmitted() {
    var random = new Random(16);
    List<Stamp> past = new ArrayList<>();
    Stamp present = latest;
    for (int step = 0; step < 500; step++) {
      past.add(present);
      present =
          switch (random.nextInt(10)) {
            case 0 -> {
              cycle.onDeath();
              assertThat(past).noneMatch(copy -> cycle.admits(copy, Original.EXPECTED));
              yield cycle.beginReturn();
            }
            case 1 -> {
              cycle.onDismissal();
              assertThat(past).noneMatch(copy -> cycle.admits(copy, Original.EXPECTED));
              yield Stamp.newLife();
            }
            default -> present.aged();
          };
      cycle.onSeen(present);
      assertThat(past).noneMatch(copy -> cycle.admits(copy, Original.EXPECTED));
      assertThat(cycle.admits(present, Original.EXPECTED)).isTrue();
    }
  }

  private boolean returnsWithin(int ticks, boolean mayBeUnloaded) {
    return IntStream.range(0, ticks).anyMatch(tick -> cycle.tickAbsent(mayBeUnloaded));
  }
}
