package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.players.PlayerList;
import org.junit.jupiter.api.Test;

class LanguageTest extends Operator {
  private static Map<String, List<String>> placeholders(String language) throws IOException {
    Path file =
        Path.of("forge-bridge/src/main/resources/assets/aperioculos/lang", language + ".json");
    Map<String, List<String>> found = new HashMap<>();
    JsonParser.parseString(Files.readString(file))
        .getAsJsonObject()
        .asMap()
        .forEach(
            (key, text) ->
                found.put(
                    key,
                    Pattern.compile("\\{\\w+}|\\[[\\w.]+]")
                        .matcher(text.getAsString())
                        .results()
                        .map(MatchResult::group)
                        .sorted()
                        .toList()));
    return found;
  }

  @Test
  void bothLanguagesHaveTheSameKeysPlaceholdersAndSettings() throws IOException {
    assertThat(placeholders("zh_cn")).isNotEmpty().isEqualTo(placeholders("en_us"));
  }

  @Test
  void eachPlayerReadsTheirOwnLanguageAlsoAfterDying() {
    boot(DEFAULTS);
    ServerPlayer lin = scene.player("Lin", 2.5, 1, 6.5);
    lin.setLanguage("zh_cn");
    alice.setLanguage("de_de");
    assertThat(runAs(lin, 2, "explain", mob, "@s")).endsWith("minecraft:pillager 能看见 Lin");
    assertThat(run("explain", mob, "@s")).endsWith("minecraft:pillager sees Alice");
    assertThat(runAs(null, 4, "explain", mob, lin)).endsWith("minecraft:pillager sees Lin");

    PlayerList players = server.minecraft().getPlayerList();
    lin = players.respawn(players.respawn(lin, false), false);
    assertThat(runAs(lin, 2, "stats")).startsWith("模式：原生引擎");
    lin.setLanguage("en_us");
    assertThat(runAs(lin, 2, "stats")).startsWith("Mode: native engine");
  }

  @Test
  void namesStayText() {
    boot("[[profile]]\nname = \"{1}%n\"\nentities = [\"pillager\"]\n");
    mob.setCustomName(Component.literal("%s §c\"x\"\n{1} $1 \\"));
    assertThat(run("explain", mob, "@s"))
        .startsWith("%s <U+00A7>c\"x\"<U+000A>{1} $1 \\ at 0.5 1 0.5, with the profiles: {1}%n");

    mob.setCustomName(Component.literal("😀".repeat(100_000)));
    assertThat(run("explain", mob, "@s")).endsWith("😀".repeat(48) + "... sees Alice");
  }
}
