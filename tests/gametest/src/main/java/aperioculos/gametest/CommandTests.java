package aperioculos.gametest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.network.protocol.game.ClientboundLevelParticlesPacket;
import net.minecraft.network.protocol.game.ClientboundSystemChatPacket;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.fml.loading.FMLPaths;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** {@code /aperioculos}, through the game's dispatcher and out to a client without the mod. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class CommandTests {
  private static final String HUSK = "@e[type=husk,sort=nearest,limit=1]";
  private static final int SCENES = 12;

  private static final List<Block> CLUTTER =
      List.of(
          Blocks.STONE,
          Blocks.GLASS,
          Blocks.WHITE_WOOL,
          Blocks.AZALEA,
          Blocks.OAK_FENCE,
          Blocks.OAK_STAIRS,
          Blocks.SCAFFOLDING,
          Blocks.SHULKER_BOX,
          Blocks.GLOWSTONE);

  private final Arena arena;
  private final Random random = new Random(1);
  private Client client;

  private CommandTests(GameTestHelper test) {
    arena = Arena.open(test, Arena.DEFAULTS);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "commands", timeoutTicks = Arena.TIMEOUT)
  public static void everyCommandAnswers(GameTestHelper test) {
    var tests = new CommandTests(test);
    tests
        .arena
        .whenReady()
        .thenExecute(tests::meet)
        .thenExecuteAfter(20, tests::explain)
        .thenExecute(tests::administer)
        .thenExecute(tests::saveBlocks)
        .thenExecute(() -> tests.expect("show " + HUSK + " 5", 1, "for 5 s"))
        .thenExecuteAfter(20, () -> tests.expectParticles(true))
        .thenExecute(() -> tests.expect("show off", 1, "No longer"))
        .thenExecuteAfter(20, () -> tests.expectParticles(false))
        .thenExecute(() -> tests.client.speak("zh_cn"))
        .thenExecute(() -> tests.expect("stats", 1, "模式"))
        .thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "captures", timeoutTicks = Arena.TIMEOUT)
  public static void capturesReplayWithTheServersVerdicts(GameTestHelper test) {
    var tests = new CommandTests(test);
    GameTestSequence steps = tests.arena.whenReady();
    for (int scene = 0; scene < SCENES; scene++) {
      String config = scene % 2 == 0 ? Arena.DEFAULTS : Arena.preset();
      int time = scene % 3 == 2 ? Arena.MIDNIGHT : Arena.NOON;
      steps
          .thenExecute(() -> tests.clutter(config, time))
          .thenExecuteAfter(30, tests::captureAndReplay);
    }
    steps.thenSucceed();
  }

  private void meet() {
    arena.statue(EntityType.HUSK, 4);
    client = arena.join(10);
    client.player().gameEvent(GameEvent.BLOCK_DESTROY);
  }

  private void explain() {
    expect("explain " + HUSK + " @s", 1, "minecraft:husk sees Tester");
    arena.fill(12, Arena.GROUND + 1, 7, 12, Arena.GROUND + 1, 7, Blocks.OAK_PLANKS);
    BlockPos wall = BlockPos.containing(arena.spot(7)).above();
    expect(
        "explain " + HUSK + " @s",
        0,
        "blocked by minecraft:oak_planks at " + wall.toShortString().replace(",", ""));
    expect("explain " + HUSK, 1, "minecraft:block_destroy by Tester");
  }

  private void administer() {
    expect("hearing " + HUSK + " 2.5", 250, "own hearing multiplier of 2.5");
    expect("hearing " + HUSK, 250, "range × 2.5");
    expect("hearing " + HUSK + " reset", 100, "no hearing multiplier of its own");
    expect("stats", 1, "hasLineOfSight: answered by the engine");
    Arena.writeConfig("[vision]\nviewFieldAngle = = 3\n");
    expect("reload", 0, "aperioculos-common.toml:2");
    Arena.writeConfig(Arena.preset());
    expect("reload", 1, "Reloaded aperioculos-common.toml");
    CommandSourceStack anybody = client.player().createCommandSourceStack().withPermission(1);
    arena.check(commands().performPrefixedCommand(anybody, "aperioculos stats") == 0, "a refusal");
  }

  private void expectParticles(boolean some) {
    int particles = client.take(ClientboundLevelParticlesPacket.class).size();
    arena.check(particles > 0 == some, "not " + particles + " particles");
  }

  private void clutter(String config, int time) {
    arena.clear();
    arena.configure(config);
    arena.test.setDayTime(time);
    arena.fill(6, Arena.GROUND, 6, 18, Arena.GROUND + 1, 8, Blocks.AIR);
    for (int i = 0; i < 20; i++) {
      arena.test.setBlock(
          random.nextInt(6, 19),
          Arena.GROUND + random.nextInt(2),
          random.nextInt(6, 9),
          CLUTTER.get(random.nextInt(CLUTTER.size())));
    }
    meet();
    for (int i = 0; i < 6; i++) {
      Mob other = arena.statue(EntityType.VILLAGER, 2 + 3 * i);
      other.setPos(other.position().add(random.nextDouble(-6, 6), 0, 0));
      other.gameEvent(GameEvent.STEP);
    }
  }

  private void captureAndReplay() {
    Path file = FMLPaths.GAMEDIR.get().resolve(run("capture " + HUSK).text().split(" ")[1]);
    try {
      arena.check(Files.readString(file).contains("expect"), "expectations in " + file);
      Replays.play(arena, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Under another namespace, aperi knows the game's blocks only from the file. */
  private void saveBlocks() {
    expect("blocks", 1003, "Saved aperioculos-blocks.toml");
    Path file = FMLPaths.GAMEDIR.get().resolve("aperioculos-blocks.toml");
    try {
      Files.writeString(file, Files.readString(file).replace("minecraft:", "pack:"));
      Replays.play(
          arena,
          Files.writeString(
              file.resolveSibling("door.toml"),
              """
              ticks = 20
              blocksFile = "aperioculos-blocks.toml"
              fill = [{ from = [0, 1, 4], to = [0, 1, 4], block = "pack:birch_door" }]
              entity = [
                  { name = "guard", type = "husk", pos = [0.5, 0, 0.5] },
                  { name = "thief", type = "player", pos = [0.5, 0, 8.5] },
              ]
              expect = [{ event = "spotted", count = 1 }, { event = "spotted", tick = 20 }]
              [[at]]
              tick = 11
              fill = { from = [0, 1, 4], to = [0, 1, 4], block = "pack:birch_door[open=true]" }
              """));
      Files.delete(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record Answer(int result, String text) {}

  private void expect(String command, int result, String words) {
    Answer answer = run(command);
    arena.check(
        answer.result() == result && answer.text().contains(words),
        "%d and '%s' from %s, not %s".formatted(result, words, command, answer));
  }

  private Answer run(String command) {
    client.take(ClientboundSystemChatPacket.class);
    CommandSourceStack operator = client.player().createCommandSourceStack().withPermission(2);
    int result = commands().performPrefixedCommand(operator, "aperioculos " + command);
    return new Answer(
        result,
        client.take(ClientboundSystemChatPacket.class).stream()
            .map(packet -> packet.content().getString())
            .collect(Collectors.joining("\n")));
  }

  private Commands commands() {
    return arena.level.getServer().getCommands();
  }
}
