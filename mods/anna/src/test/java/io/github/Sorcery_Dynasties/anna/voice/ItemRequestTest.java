package io.github.Sorcery_Dynasties.anna.voice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemRequestTest {
  private static final ItemSearch SEARCH =
      new ItemSearch(
          List.of(),
          new Catalogue(
              Stream.of(
                  "Apple", "music disc 5", "Four Leaf Clover", "All-Purpose Flour", "9mm Round")));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5 apples                    | 5    | ITEMS  | apples
          apples                      | 1    | ITEMS  | apples
          an apple                    | 1    | ITEMS  | apple
          some of your apples         | 1    | ITEMS  | apples
          twenty-five apples          | 25   | ITEMS  | apples
          two hundred ten apples      | 210  | ITEMS  | apples
          a dozen apples              | 12   | ITEMS  | apples
          a couple of apples          | 2    | ITEMS  | apples
          5x apple                    | 5    | ITEMS  | apple
          5 x apple                   | 5    | ITEMS  | apple
          apple x5                    | 5    | ITEMS  | apple
          1,000 apples                | 1000 | ITEMS  | apples
          3 loaves of bread           | 3    | ITEMS  | bread
          a pair of iron boots        | 1    | ITEMS  | iron boots
          2 stacks of dirt            | 2    | STACKS | dirt
          all of the apples           | 1    | ALL    | apples
          everything                  | 1    | ALL    | ''
          5                           | 5    | ITEMS  | ''
          0 apples                    | 0    | ITEMS  | apples
          -5 apples                   | -5   | ITEMS  | apples
          2.5 apples                  | NaN  | ITEMS  | apples
          1/2 apple                   | NaN  | ITEMS  | apple
          5 7 apples                  | NaN  | ITEMS  | apples
          99999999999999999999 apples | 1e20 | ITEMS  | apples
          5 music discs               | 5    | ITEMS  | music discs
          2 music disc 5              | 2    | ITEMS  | music disc 5
          four leaf clovers           | 1    | ITEMS  | four leaf clovers
          2 four-leaf clovers         | 2    | ITEMS  | four leaf clovers
          all-purpose flour           | 1    | ITEMS  | all purpose flour
          all all-purpose flour       | 1    | ALL    | all purpose flour
          9 9mm rounds                | 9    | ITEMS  | 9mm rounds
          a carrot on a stick         | 1    | ITEMS  | carrot on a stick
          allium                      | 1    | ITEMS  | allium
          """)
  void separatesTheAmountFromTheName(
      String text, double number, ItemRequest.Unit unit, String name) {
    assertThat(ItemRequest.read(Words.of(text), SEARCH))
        .isEqualTo(new ItemRequest(number, unit, Words.of(name)));
  }

  @Test
  void anyLineIsReadAsWordsThatItHolds() {
    String[] pieces =
        "a |all |of |the |5|-|.|,|x|0 |minus |hundred |stack |me |please |anna |'s|§|%s|\\|(|İ|𝟓|٣|苹果|😀|\ud800| "
            .split("\\|");
    var random = new Random(1);
    int requests = 0;
    for (int i = 0; i < 5000; i++) {
      var line = new StringBuilder("anna give me ");
      random
          .ints(random.nextInt(40), 0, pieces.length)
          .forEach(piece -> line.append(pieces[piece]));
      for (Remark remark : Remark.read(line.toString()).stream().toList()) {
        requests++;
        assertThat(Words.of(line.toString()))
            .as("%s", line)
            .containsAll(ItemRequest.read(remark.request(), SEARCH).name());
      }
    }
    assertThat(requests).isGreaterThan(4000);
  }
}
