package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.advancements.Advancement;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.network.protocol.game.ClientboundSystemChatPacket;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/**
 * The commands and advancement triggers for data packs. The advancements are in this mod's data.
 */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class DataPackTests {
  private final Arena arena;
  private Client client;
  private Mob near;
  private Mob far;

  private DataPackTests(GameTestHelper test, String config) {
    arena = Arena.open(test, config);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "data_pack_commands", timeoutTicks = Arena.TIMEOUT)
  public static void commandsChangeAndReadWhatMobsKnow(GameTestHelper test) {
    var tests = new DataPackTests(test, Arena.DEFAULTS);
    tests
        .arena
        .whenReady()
        .thenExecute(tests::standBehindTwoMobs)
        .thenExecuteAfter(5, tests::alertAndForget)
        .thenExecute(tests::makeNoises)
        .thenExecuteAfter(2, tests::expectNoises)
        .thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "triggers", timeoutTicks = Arena.TIMEOUT)
  public static void aHuskSpotsChasesAndLosesAPlayer(GameTestHelper test) {
    var tests = new DataPackTests(test, Arena.preset());
    tests
        .arena
        .whenReady()
        .thenExecute(tests::standBeforeAHusk)
        .thenWaitUntil(() -> tests.expectGranted("spotted"))
        .thenWaitUntil(() -> tests.expectGranted("spotted", "alerted"))
        .thenExecuteAfter(100, () -> tests.expectGranted("spotted", "alerted"))
        .thenExecute(tests::hideInATower)
        .thenWaitUntil(() -> tests.expectGranted("spotted", "alerted", "escaped"))
        .thenExecute(() -> tests.arena.check(tests.near.getTarget() == null, "no chase"))
        .thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "triggers_death", timeoutTicks = Arena.TIMEOUT)
  public static void dyingIsNoEscape(GameTestHelper test) {
    var tests = new DataPackTests(test, Arena.DEFAULTS);
    tests
        .arena
        .whenReady()
        .thenExecute(tests::standBehindTwoMobs)
        .thenExecute(() -> tests.expect("aperioculos alert @e[type=husk] @s", 1))
        .thenExecuteAfter(2, () -> tests.expectGranted("alerted"))
        .thenExecute(() -> tests.client.respawn(tests.arena.spot(2)))
        .thenExecute(() -> tests.expect("aperioculos forget @e[type=husk]", 1))
        .thenExecuteAfter(2, () -> tests.expectGranted("alerted"))
        .thenSucceed();
  }

  private void standBehindTwoMobs() {
    near = arena.statue(EntityType.HUSK, 8);
    far = arena.statue(EntityType.PILLAGER, 20);
    client = arena.join(2);
  }

  private void standBeforeAHusk() {
    near = arena.spawn(EntityType.HUSK, 4);
    client = arena.join(12);
  }

  private void hideInATower() {
    arena.fill(1, Arena.GROUND, 1, 3, Arena.GROUND + 7, 3, Blocks.STONE);
    arena.fill(2, Arena.GROUND + 5, 2, 2, Arena.GROUND + 6, 2, Blocks.AIR);
    Vec3 inside = arena.test.absoluteVec(new Vec3(2.5, Arena.GROUND + 5, 2.5));
    client.player().teleportTo(inside.x, inside.y, inside.z);
  }

  private void alertAndForget() {
    String all = "@e[distance=..22]";
    expect("aperioculos awareness " + all + " @s", 0);
    expect("aperioculos alert " + all + " @s 0.5 ~1 ~ ~", 2);
    KnownTarget known = AperiOculosAPI.getBlackboard(far).getKnownTarget(client.player());
    arena.check(known.getLastKnownPosition().equals(arena.spot(2).add(1, 0, 0)), "not " + known);
    expect("aperioculos alert @e[type=husk] @s", 1);
    expect("aperioculos awareness " + all + " @s", 100);

    run("scoreboard objectives add awareness dummy");
    run("execute store result score @s awareness run aperioculos awareness @e[type=pillager] @s");
    expect("scoreboard players get @s awareness", 50);
    run("scoreboard objectives remove awareness");

    expect("aperioculos forget @e[type=husk] @s", 1);
    expect("aperioculos awareness " + all + " @s", 50);
    client.speak("zh_cn");
    client.take(ClientboundSystemChatPacket.class);
    expect("aperioculos forget " + all, 1);
    String reply = client.take(ClientboundSystemChatPacket.class).get(0).content().getString();
    arena.check(reply.equals("被清除记忆的生物数：1"), "not " + reply);
    expect("aperioculos awareness " + all + " @s", 0);
  }

  private void makeNoises() {
    expect("aperioculos noise ~ ~ ~1 8", 1);
    expect("aperioculos noise ~ ~ ~ 30 pack:gong @s", 1);
  }

  private void expectNoises() {
    arena.check(
        soundsOf(near).equals(List.of("pack:gong", "aperioculos:noise")), "not " + soundsOf(near));
    arena.check(soundsOf(far).equals(List.of("pack:gong")), "not " + soundsOf(far));
    arena.check(AperiOculosAPI.getObservers(client.player()).size() == 2, "the gong to be his");
  }

  private static List<String> soundsOf(Mob mob) {
    return AperiOculosAPI.getBlackboard(mob).getLatestSounds().stream()
        .map(sound -> sound.getSoundId().toString())
        .filter(id -> !id.startsWith("minecraft:"))
        .toList();
  }

  /** The advancement also has a criterion for a creeper, which must never be met. */
  private void expectGranted(String... criteria) {
    Advancement advancement =
        arena
            .level
            .getServer()
            .getAdvancements()
            .getAdvancement(new ResourceLocation(GameTestMod.ID, "stealth"));
    Set<String> granted = new HashSet<>();
    client
        .player()
        .getAdvancements()
        .getOrStartProgress(advancement)
        .getCompletedCriteria()
        .forEach(granted::add);
    arena.check(granted.equals(Set.of(criteria)), List.of(criteria) + ", not " + granted);
  }

  private void expect(String command, int result) {
    int actual = run(command);
    arena.check(actual == result, result + " from " + command + ", not " + actual);
  }

  private int run(String command) {
    CommandSourceStack operator = client.player().createCommandSourceStack().withPermission(2);
    return arena.level.getServer().getCommands().performPrefixedCommand(operator, command);
  }
}
