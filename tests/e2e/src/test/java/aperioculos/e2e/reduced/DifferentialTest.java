package aperioculos.e2e.reduced;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.TestServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Reduced mode is a second copy of the classic rules. This keeps the two copies the same. */
class DifferentialTest {
  private static final int SEEDS = 24;

  @Test
  void reducedModeAndTheEngineGiveTheSameAnswersAndEvents() {
    List<String> compared = new ArrayList<>();
    for (long seed = 0; seed < SEEDS; seed++) {
      List<List<String>> engine = play(seed, false);
      List<List<String>> reduced = play(seed, true);
      for (int round = 0; round < engine.size(); round++) {
        assertThat(reduced.get(round))
            .as("seed %d, round %d", seed, round)
            .containsExactlyElementsOf(engine.get(round));
        compared.addAll(engine.get(round));
      }
    }
    for (String kind : List.of("canSee", "visible", "spotted", "heard")) {
      assertThat(compared.stream().filter(line -> line.startsWith(kind)).count())
          .as(kind)
          .isGreaterThan(1000);
    }
  }

  private static List<List<String>> play(long seed, boolean reduced) {
    var play = new RandomPlay(seed);
    var options = TestServer.with().config(play.config());
    try (var server = reduced ? Modes.bootReduced(options) : options.boot()) {
      List<List<String>> perceived = play.perform(server);
      assertThat(server.log().stream().anyMatch(Modes::saysReduced))
          .as("in reduced mode")
          .isEqualTo(reduced);
      assertThat(server.log()).noneMatch(line -> line.startsWith("ERROR"));
      return perceived;
    }
  }
}
