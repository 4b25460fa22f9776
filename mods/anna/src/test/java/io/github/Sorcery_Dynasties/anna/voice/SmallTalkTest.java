package io.github.Sorcery_Dynasties.anna.voice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.anna.Activity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallTalkTest {
  @ParameterizedTest
  @CsvSource({"20, 10", "19.5, 9.5", "11, 5.5", "10, 5", "0.2, 0.5"})
  void everyAnswerAboutHerHealthCountsHerHearts(float health, String hearts) {
    assertThat(new SmallTalk(Activity.IDLE, health, 20).aboutHealth())
        .hasSizeGreaterThan(2)
        .allMatch(answer -> answer.endsWith(": " + hearts + " of 10 hearts."));
  }

  @Test
  void noAnswerServesForTwoStatesOfHealth() {
    assertThat(
            Stream.of(20, 15, 5)
                .flatMap(health -> new SmallTalk(Activity.IDLE, health, 20).aboutHealth().stream())
                .map(answer -> answer.split(":")[0]))
        .doesNotHaveDuplicates();
  }

  @Test
  void eachActivityHasSeveralAnswersOfItsOwn() {
    List<List<String>> answers =
        Stream.of(Activity.values())
            .map(activity -> new SmallTalk(activity, 20, 20).aboutActivity())
            .toList();
    assertThat(answers).allMatch(several -> several.size() > 2);
    assertThat(answers.stream().flatMap(List::stream)).doesNotHaveDuplicates();
  }
}
