package io.github.Sorcery_Dynasties.anna.voice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemarkTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Hello Anna!                    | GREETING
          anna                           | GREETING
          good morning, ANNA             | GREETING
          §cHi §lAnna                    | GREETING
          Hi Anna, how are you?          | HEALTH
          anna, are you hurt?            | HEALTH
          How's it going, Anna           | HEALTH
          anna how are you doing         | HEALTH
          Anna what're you doing?        | ACTIVITY
          hey anna, what are you up to   | ACTIVITY
          Thank you Anna                 | THANKS
          Anna flibber jabber            | NOT_UNDERSTOOD
          Anna, don't give me apples     | NOT_UNDERSTOOD
          Anna, I have 5 apples          | NOT_UNDERSTOOD
          Anna I will give you 5 apples  | NOT_UNDERSTOOD
          Anna, get down                 | NOT_UNDERSTOOD
          """)
  void findsTheTopic(String line, Remark.Topic topic) {
    assertThat(Remark.read(line)).map(Remark::topic).contains(topic);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Anna give me 5 apples",
        "ANNA, GIVE ME 5 APPLES!!!",
        "anna please give me 5 apples please",
        "Give me 5 apples, Anna. Thanks!",
        "Hey Anna, could you please hand me 5 apples?",
        "Anna can I have 5 apples",
        "Anna, I'd like 5 apples",
        "anna gimme 5 apples pls",
        "Anna: give 5 apples to me",
        "Anna, give me - 5 - apples",
        "§aAnna §rgive me §l5 §oapples§"
      })
  void courtesiesAndPunctuationMakeNoDifference(String line) {
    assertThat(Remark.read(line))
        .contains(new Remark(Remark.Topic.REQUEST, List.of("5", "apples")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "hello",
        "give me 5 apples",
        "Hannah give me 5 apples",
        "hello savanna",
        "I think anna is over there",
        "give anna 5 apples",
        "can you give Anna 5 apples"
      })
  void linesThatAreNotForHerGetNoAnswer(String line) {
    assertThat(Remark.read(line)).isEmpty();
  }

  @Test
  void aLineLongerThanTheGameAllowsIsIgnored() {
    assertThat(Remark.read("Anna give me " + "a ".repeat(100_000))).isEmpty();
  }
}
