package aperioculos.host;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.Species;
import aperioculos.host.content.Tables;
import aperioculos.host.fixture.Reference;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.tags.GameEventTags;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.gameevent.GameEvent;
import org.junit.jupiter.api.Test;

/** The host's tables say what the running game said. */
class ContentTest {
  @Test
  void blocks() {
    Map<String, String[]> states = Reference.table("minecraft/block-states.tsv.gz", 1);
    Map<String, String[]> tags = Reference.table("minecraft/block-tags.tsv", 0);
    assertThat(Tables.read("blocks.tsv"))
        .isNotEmpty()
        .allSatisfy(
            row -> {
              String[] real = states.get(row[0]);
              assertThat(List.of(row[1], row[2], row[3]))
                  .isEqualTo(List.of(real[2], real[8], real[11]));
              BlockState state = BlockCatalog.state(row[0]);
              assertThat(state.getBlock().hasDynamicShape()).isEqualTo(real[4].equals("1"));
              state
                  .getTags()
                  .forEach(
                      tag ->
                          assertThat(Tables.list(tags.get(tag.location().toString())[1]))
                              .contains(state.facts().blockId().toString()));
            });
  }

  @Test
  void entityTypes() {
    Map<String, String[]> types = Reference.table("minecraft/entity-types.tsv", 0);
    assertThat(Tables.read("entities.tsv"))
        .isNotEmpty()
        .allSatisfy(
            row -> {
              String[] real = types.get("minecraft:" + row[0]);
              assertThat(
                      List.of(
                          row[2].toLowerCase(Locale.ROOT),
                          row[3],
                          row[4],
                          row[5],
                          row[6].replace("NaN", "-"),
                          row[7],
                          row[8]))
                  .isEqualTo(
                      List.of(
                          real[2],
                          real[3],
                          real[4],
                          real[5],
                          real[7],
                          real[8],
                          real[14].replace("minecraft:", "")));
              Species.Kind kind = Species.Kind.valueOf(row[1]);
              assertThat(
                      Stream.of(
                              kind.isLiving(),
                              kind.compareTo(Species.Kind.MOB) >= 0,
                              kind.compareTo(Species.Kind.PATHFINDER_MOB) >= 0)
                          .map(is -> is ? "1" : "0"))
                  .containsExactly(real[9], real[10], real[11]);
            });
  }

  @Test
  void gameEvents() {
    Map<String, String[]> events = Reference.table("minecraft/game-events.tsv", 0);
    GameEvent step = GameEvent.STEP;
    assertThat(BuiltInRegistries.GAME_EVENT)
        .contains(step)
        .allSatisfy(
            event -> {
              String[] real = events.get("minecraft:" + event.getName());
              assertThat(event.getNotificationRadius()).isEqualTo(Integer.parseInt(real[1]));
              assertThat(event.is(GameEventTags.IGNORE_VIBRATIONS_SNEAKING))
                  .isEqualTo(real[3].contains("ignore_vibrations_sneaking"));
            });
  }
}
