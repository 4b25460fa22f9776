package io.github.Sorcery_Dynasties.instincts.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SettingsTest {
  private static final Names ZOMBIE = new Names("minecraft:zombie", Set.of("@monster"));
  private static final Names STRAY =
      new Names("minecraft:stray", Set.of("@monster", "#minecraft:skeletons"));
  private static final Names GOBLIN = new Names("caves:goblin", Set.of("@monster"));
  private static final String SHIPPED = new String(ConfigFiles.defaults(), StandardCharsets.UTF_8);

  private final List<String> warnings = new ArrayList<>();

  @Test
  void theShippedFileIsCleanHoweverItIsSaved() throws InvalidConfigException, IOException {
    for (String text : List.of(SHIPPED, "\uFEFF" + SHIPPED.replace("\n", "\r\n"), "[mobs]")) {
      assertThat(parse(text)).isEqualTo(Settings.defaults());
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void looseSpellingsMeanTheSame() throws InvalidConfigException, IOException {
    assertThat(parse("[mobs]\nentities = \" Zombie \"\n[calls]\nrange=30\nrelays = 2.0"))
        .isEqualTo(
            parse("[mobs]\nentities = [\"minecraft:zombie\"]\n[calls]\nrange = 30.0\nrelays = 2"));
    assertThat(warnings).isEmpty();
  }

  @Test
  void listsChooseMobsAndAllies() throws InvalidConfigException, IOException {
    Settings settings = parse("[mobs]\nleftAlone = [\"caves:*\", \"#skeletons\"]");

    assertThat(List.of(ZOMBIE, STRAY, GOBLIN))
        .map(settings::selects)
        .containsExactly(true, false, false);
    assertThat(settings.calls().areAllies(ZOMBIE, STRAY)).isTrue();
    assertThat(settings.calls().areAllies(ZOMBIE, GOBLIN)).isFalse();
    assertThat(settings.calls().areAllies(GOBLIN, GOBLIN)).isTrue();
    assertThat(
            parse("[calls]\nallies = [\"zombie\", \"caves:goblin\"]")
                .calls()
                .areAllies(ZOMBIE, GOBLIN))
        .isTrue();
  }

  @Test
  void eachMistakeGetsOneWarningAndTheRestApplies() throws InvalidConfigException, IOException {
    String text =
        """
        [mobs]
        entities = ["zombi", "zombie", "two words", 3]
        leftAlone = []
        [searching]
        raduis = 3
        speed = 50
        places = "many"
        giveUpTicks = 100
        [calls]
        allies = []
        """;
    var known = new Settings.KnownNames(Set.of("minecraft:zombie", "minecraft:pig"), Set.of());

    Settings settings = Settings.parse(text.getBytes(StandardCharsets.UTF_8), known, warnings::add);

    assertThat(warnings)
        .map(warning -> warning.replace("aperioculos-instincts.toml: ", ""))
        .containsExactly(
            "unknown key \"searching.raduis\"; the nearest is searching.radius",
            "mobs.entities: unknown name \"zombi\"; the nearest is minecraft:zombie",
            "mobs.entities: ignored \"two words\": expected an id such as minecraft:zombie",
            "mobs.entities: ignored a value: expected text in quotes",
            "searching.speed: 50.0 is outside 0.1 to 3.0; using 3.0",
            "searching.places: ignored \"many\": expected a number");
    assertThat(settings.selects(ZOMBIE)).isTrue();
    assertThat(settings.habits().giveUpTicks()).isEqualTo(100);
    assertThat(settings.habits().searchPlaces())
        .isEqualTo(Settings.defaults().habits().searchPlaces());
  }

  @Test
  void aBrokenFileIsRefusedWithItsLineAndCause() {
    Map.of(
            "",
            ":1: the file holds no settings",
            "[mobs]\n\0\0\0",
            ":2: not TOML in UTF-8",
            "[mobs]\n\nentities = [“zombie”]\n[calls]\n",
            ":3: curly quotes",
            "[calls]\nrange = 3\nrange = 4\n[mobs]\n",
            ":3: not TOML",
            "[mobs]\nentities = [\"zombie\",",
            ":2: not TOML",
            "a = " + "[".repeat(60_000),
            ":1: brackets nest too deeply",
            "#".repeat(70_000),
            ":1: the file is larger than the limit")
        .forEach(
            (text, message) ->
                assertThatThrownBy(() -> parse(text))
                    .isInstanceOf(InvalidConfigException.class)
                    .hasMessageStartingWith("aperioculos-instincts.toml" + message));
  }

  @Test
  void noDamageToTheFileGetsPastAsAnotherException() throws IOException {
    var random = new Random(15);
    int refused = 0;
    for (int trial = 0; trial < 500; trial++) {
      var text = new StringBuilder(SHIPPED.replaceAll("(?m)^#.*\n", ""));
      int at = random.nextInt(text.length());
      text.replace(
          at, at + random.nextInt(4), String.valueOf("[]{}\"=.,#\n1".charAt(random.nextInt(11))));
      try {
        assertThat(parse(text.toString()).pathsPerTick()).isPositive();
      } catch (InvalidConfigException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 499);
  }

  private Settings parse(String text) throws InvalidConfigException, IOException {
    return Settings.parse(
        text.getBytes(StandardCharsets.UTF_8), Settings.KnownNames.UNCHECKED, warnings::add);
  }
}
