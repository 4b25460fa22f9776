package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.StateFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.minecraftforge.fml.loading.FMLPaths;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlocksFileTest extends Operator {
  private static final String CUBE = "0,0,0,1,1,1";

  @TempDir Path temporary;

  private static Path file() {
    return FMLPaths.GAMEDIR.get().resolve("aperioculos-blocks.toml");
  }

  private static StateFacts facts(String name, String boxes, int light, int opacity) {
    return new StateFacts(name, StateFacts.parseShape(boxes), light, opacity);
  }

  @BeforeAll
  static void addModdedBlocks() {
    BlockCatalog.define(facts("pack:lavender", "-", 3, 0));
    for (String gate : List.of("pack:gate", "pack:red_gate")) {
      for (String powered : List.of("false", "true")) {
        BlockCatalog.define(facts(gate + "[open=false,powered=" + powered + "]", CUBE, 0, 1));
        BlockCatalog.define(facts(gate + "[open=true,powered=" + powered + "]", "-", 0, 0));
      }
    }
    BlockCatalog.define(facts("pack:frame", CUBE, 0, 15), () -> new Block(true));
    BlockCatalog.define(
        facts("pack:machine", CUBE, 0, 15),
        () ->
            new Block(true) {
              @Override
              public VoxelShape getCollisionShape(
                  BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
                return super.getCollisionShape(state, (ServerLevel) level, pos, context);
              }
            });
  }

  @AfterEach
  void deleteFile() throws IOException {
    Files.deleteIfExists(file());
  }

  @Test
  void itListsOnlyWhatMakesADifference() throws IOException {
    boot(DEFAULTS);
    assertThat(run("blocks"))
        .hasSize(2)
        .first()
        .asString()
        .startsWith("Saved aperioculos-blocks.toml")
        .contains("blocks: " + result);
    assertThat(Files.readAllLines(file()).stream().filter(line -> line.contains("\"pack:")))
        .map(String::strip)
        .containsExactly(
            "{ name = \"pack:lavender\", boxes = [], light = 3, tags = [] },",
            "{ name = \"pack:gate\", boxes = [[0.0, 0.0, 0.0, 1.0, 1.0, 1.0]], opacity = 1,"
                + " defaults = { open = \"false\", powered = \"false\" }, tags = [] },",
            "{ name = \"pack:gate[open=true]\", boxes = [] },",
            "{ name = \"pack:red_gate\", like = \"pack:gate\", tags = [] },",
            "{ name = \"pack:frame\", boxes = [[0.0, 0.0, 0.0, 1.0, 1.0, 1.0]], varies = true,"
                + " tags = [] },");
  }

  @Test
  void aScenarioThatNamesItKnowsThePacksBlocks() throws Exception {
    boot(DEFAULTS);
    run("blocks");
    assertThat(playWith("pack:lavender")).contains("spotted");
    assertThat(playWith("pack:red_gate[open=true]")).contains("spotted");
    assertThat(playWith("pack:red_gate[powered=true]")).isEmpty();
  }

  @Test
  void wallsWhoseShapeMayVaryMuffleAsStoneDoes() throws IOException {
    boot(preset());
    List<String> verdicts = new ArrayList<>();
    for (String wall : List.of("air", "stone", "pack:frame")) {
      scene.fill(-24, 1, 2, 24, 24, 4, wall);
      scene.emit(GameEvent.CONTAINER_OPEN, 0.5, 1.5, 6.5, alice);
      server.tick();
      verdicts.add(
          run("explain", mob).stream()
              .filter(line -> line.contains("container_open"))
              .findFirst()
              .orElseThrow());
    }
    assertThat(verdicts.get(2)).isEqualTo(verdicts.get(1)).isNotEqualTo(verdicts.get(0));
  }

  private String playWith(String wall) throws Exception {
    Path scenario =
        Files.writeString(
            temporary.resolve("scenario.toml"),
            """
            ticks = 10
            blocksFile = '%s'
            fill = [{ from = [-2, 60, 4], to = [2, 70, 4], block = "%s" }]
            entity = [
                { name = "guard", type = "pillager", pos = [0.5, 64, 0.5] },
                { name = "thief", type = "player", pos = [0.5, 64, 8.5] },
            ]
            """
                .formatted(file().toAbsolutePath(), wall));
    CaptureTest.Exit exit = CaptureTest.execute("aperi", "run", scenario);
    assertThat(exit.code()).as(exit.output()).isZero();
    return exit.output();
  }
}
