package io.github.Sorcery_Dynasties.instincts.decision;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MeterReadingTest {
  private final MeterReading meter = new MeterReading();

  @Test
  void itShowsOnlyWhileAMobKnowsOfThePlayer() {
    meter.update(Exposure.HIDDEN, 0, 0);
    assertThat(meter.isVisible(0)).isFalse();

    meter.update(Exposure.HIDDEN, 0.2, 5);
    assertThat(meter.isVisible(5)).isTrue();
    assertThat(meter.fill()).isEqualTo(0.2);

    meter.update(Exposure.HIDDEN, 0, 30);
    assertThat(meter.isVisible(30)).isFalse();
  }

  @Test
  void duckingInAndOutIsOneDiscoveryAndDoesNotFlicker() {
    int discoveries = 0;
    for (int now = 0; now < 400; now += 5) {
      Exposure actual = now % 15 == 0 ? Exposure.SEEN : Exposure.SEARCHED_FOR;
      discoveries += meter.update(actual, 0.9, now) ? 1 : 0;
      assertThat(meter.exposure()).isEqualTo(Exposure.SEEN);
    }
    assertThat(discoveries).isEqualTo(1);
  }

  @Test
  void goodNewsShowsAfterASecondAndBeingFoundAgainSounds() {
    meter.update(Exposure.SEEN, 1, 0);
    meter.update(Exposure.SEARCHED_FOR, 0.8, 20);
    assertThat(meter.exposure()).isEqualTo(Exposure.SEARCHED_FOR);
    assertThat(meter.fill()).isEqualTo(0.8);

    assertThat(meter.update(Exposure.SEEN, 0.5, 200)).isTrue();
    assertThat(meter.fill()).isEqualTo(1);
  }
}
