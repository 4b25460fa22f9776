package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.fixture.Reference;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.Terrain;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraftforge.fml.loading.FMLPaths;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Captures are replayed by the real {@code aperi}, which {@code cargo xtask test} builds. */
class CaptureTest extends Operator {
  private static final String WATCHFUL =
      """
      [hearing]
      enableVibrationOcclusion = true
      [sound]
      soundRanges = ["minecraft:*=3"]
      [[profile]]
      entities = ["@monster"]
      watches = ["player", "@creature"]
      """;

  @TempDir Path temporary;

  record Exit(int code, String output) {}

  private static Path folder() {
    return FMLPaths.GAMEDIR.get().resolve("aperioculos-captures");
  }

  @AfterEach
  void deleteCaptures() throws IOException {
    if (Files.isDirectory(folder())) {
      try (Stream<Path> files = Files.list(folder())) {
        files.forEach(file -> file.toFile().delete());
      }
    }
    Files.deleteIfExists(folder());
  }

  static Exit execute(String program, Object... arguments) throws Exception {
    Path path = Path.of("target/debug", program + (File.separatorChar == '/' ? "" : ".exe"));
    assumeTrue(
        Files.exists(path) || "1".equals(System.getenv("APERI_REQUIRE_SHARED")),
        path + " is not built");
    List<String> command =
        Stream.concat(Stream.of(path), Stream.of(arguments)).map(String::valueOf).toList();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Exit(process.waitFor(), output);
  }

  private Path capture() {
    int loads = scene.forcedChunkLoads();
    String saved = run("capture", mob).get(0);
    assertThat(saved).startsWith("Saved ");
    assertThat(scene.forcedChunkLoads()).isEqualTo(loads);
    return FMLPaths.GAMEDIR.get().resolve(saved.split(" ")[1]);
  }

  /** Captures, and gives the output of a replay that has met every expectation. */
  private String replay() throws Exception {
    Exit exit = execute("aperi", "run", capture());
    assertThat(exit.code).as(exit.output).isZero();
    return exit.output;
  }

  @Test
  void theExpectationsFailOnceTheSceneIsChanged() throws Exception {
    boot("[hearing]\nenableVibrationOcclusion = true\ndefaultHearingMultiplier = 2\n");
    scene.fill(-1, 1, 3, 1, 3, 3, "oak_planks");
    scene.step(alice);
    server.tick();
    assertThat(replay()).contains("\"heard\"", "\"cause\":\"Alice\"").doesNotContain("spotted");

    Path file = capture();
    Files.write(
        file,
        Files.readAllLines(file).stream()
            .filter(line -> !line.contains("block = \"minecraft:oak_planks"))
            .toList());
    Exit exit = execute("aperi", "run", file);
    assertThat(exit.code).isOne();
    assertThat(exit.output)
        .contains("expected no {\"event\":\"spotted\"", "expected at least 1 {\"event\":\"heard\"");
  }

  @Test
  void namesAndConfigsStayText() throws Exception {
    boot(
        "\uFEFF# \"\"\"\"\" ''' \\u0 \\\r\n"
            + "[[profile]]\r\n"
            + "name = '''\\\"\"\"'''\r\n"
            + "entities = [\"pillager\"] # \"");
    mob.setCustomName(Component.literal("\"\" }]\n#§c%s\177\\"));
    AperiOculosAPI.setProfile(
        mob, PerceptionProfile.named("a\"\\\n").watches("cow", "player").build());
    for (String name : List.of("", "", "Alice", "牛")) {
      scene.mob("cow", 3.5, 1, 2.5).setCustomName(Component.literal(name));
    }
    assertThat(replay())
        .contains(
            "\"target\":\"Alice", "\"target\":\"牛\"", "\"target\":\"#3\"", "<U+00A7>c%s<U+007F>");
  }

  @Test
  void holdsMemoriesMountsTagsAndUnloadedChunks() throws Exception {
    boot(preset());
    Scene.hit(mob, alice, 1);
    server.reloadTag(
        BuiltInRegistries.BLOCK, "aperioculos:see_through", "minecraft:oak_planks", true);
    scene.fill(-1, 1, 3, 1, 5, 3, "oak_planks");
    alice.startRiding(scene.mob("iron_golem", 0.5, 1, 6.5));
    mob.setPos(0.5, 1, 0.1);
    scene.player("Bob", 20.5, 1, 20.5);
    scene.unloadChunk(1, 0);
    scene.unloadChunk(0, 1);
    server.tick();

    assertThat(replay()).contains("\"target\":\"Alice\"").doesNotContain("Bob", "\"alert\"");
    assertThat(Files.readString(capture()))
        .contains(
            "attackerTicks = 2400", "vehicle = \"minecraft:iron_golem\"", "an unloaded chunk");
  }

  @Test
  void blocksWithoutAFixedShapeMuffleInTheReplayToo() throws Exception {
    boot(preset());
    scene.fill(-9, 1, 3, 9, 9, 3, "shulker_box");
    scene.step(alice);
    server.tick();
    assertThat(replay()).doesNotContain("heard", "spotted");
    assertThat(Files.readString(capture())).contains("every way there costs more");
  }

  @Test
  void leavesOutAVerdictThatNeedsTooMuchTerrain() throws Exception {
    boot(preset());
    scene.fill(-9, 1, 3, 9, 9, 3, "stone");
    AperiOculosAPI.reportNoise(
        scene.level(), alice.position(), new ResourceLocation("test:bang"), 2000, alice);
    server.tick();
    assertThat(run("capture", mob)).last().asString().endsWith("than a capture holds: 1");
    assertThat(replay()).contains("test:bang");
  }

  @Test
  void refusesWhatItCannotSave() throws IOException {
    boot(DEFAULTS);
    Files.writeString(folder(), "in the way");
    assertThat(run("capture", mob)).singleElement().asString().contains("can't be written");
    Files.delete(folder());

    Files.createDirectory(folder());
    for (int number = 1; number <= 100; number++) {
      Files.createFile(folder().resolve("capture-" + number + ".toml"));
    }
    assertThat(run("capture", mob)).singleElement().asString().contains("already holds 100");

    Files.delete(folder().resolve("capture-7.toml"));
    List<BlockState> chequer = List.of(BlockCatalog.state("stone"), BlockCatalog.state("dirt"));
    mob.setPos(8.5, 8, 8.5);
    for (int x = -16; x < 32; x++) {
      for (int y = -16; y < 32; y++) {
        for (int z = -16; z < 48; z++) {
          scene.fill(x, y, z, x, y, z, chequer.get(x + y + z & 1));
        }
      }
    }
    scene.player("Bob", 8.5, 8, 30.5);
    TestServer.writeConfig(DEFAULTS + "#".repeat(1_000_000));
    run("reload");
    assertThat(run("capture", mob)).singleElement().asString().endsWith("limit of 8 MiB");
    assertThat(folder().resolve("capture-7.toml")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "watchful", "stealth"})
  void seededScenesInARealForestReplayTheSame(String config) throws Exception {
    Path terrain = temporary.resolve("terrain");
    assertThat(
            execute(
                    "examples/export_terrain",
                    "--max-chunks=25",
                    Reference.path("worlds/forest"),
                    terrain)
                .code)
        .isZero();
    boot(
        TestServer.with()
            .terrain(Terrain.read(terrain))
            .config(
                Map.of("default", DEFAULTS, "watchful", WATCHFUL, "stealth", preset())
                    .get(config)));
    var random = new Random(6);
    alice = scene.player("Alice", 8, 200, 8);
    List<LivingEntity> others = new ArrayList<>(List.of(alice));
    for (int i = 0; i < 4; i++) {
      others.add(scene.player("Player" + i, 8, 200, 8));
      others.add(scene.mob("cow", 8, 200, 8));
    }
    var expectations = new StringBuilder();
    for (int round = 0; round < 8; round++) {
      mob = scene.mob(round % 2 == 0 ? "pillager" : "husk", 8, 200, 8);
      putOnGround(mob, random.nextDouble(16, 48), random.nextDouble(8, 40));
      scene.setTime(round % 4 == 3 ? Scene.MIDNIGHT : Scene.NOON);
      for (LivingEntity other : others) {
        putOnGround(
            other, mob.getX() + random.nextDouble(-10, 10), mob.getZ() + random.nextDouble(-2, 16));
        Scene.crouch(other, random.nextInt(4) == 0);
        scene.step(other);
      }
      server.tick(10);

      String output = replay();
      for (LivingEntity player : scene.level().players()) {
        String line =
            "\"event\":\"spotted\",\"observer\":\""
                + EntityType.getKey(mob.getType())
                + "\",\"target\":\""
                + player.getName().getString()
                + "\"";
        assertThat(output.contains(line)).as(line).isEqualTo(AperiOculosAPI.canSee(mob, player));
      }
      expectations.append(Files.readString(folder().resolve("capture-" + (round + 1) + ".toml")));
      mob.discard();
    }
    for (String verdict : List.of(" sees ", "blocked by", ": heard", "not heard")) {
      assertThat(expectations.indexOf(verdict)).as(verdict).isPositive();
    }
  }

  private void putOnGround(Entity entity, double x, double z) {
    BlockPos pos = BlockPos.containing(x, 160, z);
    while (scene.level().getBlockState(pos).isAir()
        || scene.level().getBlockState(pos).toString().matches(".*(leaves|:grass\\b).*")) {
      pos = pos.below();
    }
    entity.setPos(x, pos.getY() + 1, z);
  }
}
