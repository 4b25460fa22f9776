package aperioculos.gametest.anna;

import aperioculos.gametest.Arena;
import aperioculos.gametest.Client;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.InstinctsConfig;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import com.mojang.authlib.GameProfile;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.gametest.framework.GameTestAssertException;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.game.ClientboundSystemChatPacket;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraft.world.phys.Vec3;

/** Open ground at noon with the shipped configs, on which every mob keeps its own AI. */
final class Meadow {
  static final int NOON = 6000;
  static final int NIGHT = 14_000;

  final ServerLevel level;
  final MinecraftServer server;
  final Plot plot;
  final Script script = new Script(this::situation);

  /** The entity that was last summoned or found. */
  AnnaEntity anna;

  private final List<ScriptedPlayer> players = new ArrayList<>();
  private final List<Component> chat = new ArrayList<>();
  private final List<Component> actionBar = new ArrayList<>();
  private final Client spectator;
  private boolean isKept;
  @Nullable private RuntimeException failure;

  private Meadow(GameTestHelper test) {
    Arena.closeCurrent();
    Arena.configure(test, Arena.preset());
    InstinctsConfig.useShipped(test);
    level = test.getLevel();
    server = level.getServer();
    plot = Plot.grid(level, 1).get(0);
    spectator = new Client(level, new GameProfile(UUID.randomUUID(), "Spectator"));
    spectator.player().setGameMode(GameType.SPECTATOR);
    spectator.player().teleportTo(at(0, 0).x, at(0, 0).y + 6, at(0, 0).z);
  }

  /** Starts in a world without Anna, with its spawn on the meadow. */
  static void play(GameTestHelper test, BiConsumer<Meadow, Script> scene) {
    resume(
        test,
        (meadow, script) -> {
          meadow.level.setDayTime(NOON);
          script.then(meadow::clear).then(() -> meadow.setSpawn(meadow.plot.block(-20, 0, -20)));
          scene.accept(meadow, script);
        });
  }

  /** Starts with the world as it is. */
  static void resume(GameTestHelper test, BiConsumer<Meadow, Script> scene) {
    var meadow = new Meadow(test);
    meadow.script.within(Script.PATIENTLY, "a ready meadow", meadow.plot::isReady);
    scene.accept(meadow, meadow.script);
    test.startSequence()
        .thenWaitUntil(() -> test.assertTrue(meadow.tick(), "Playing"))
        .thenExecute(meadow::end)
        .thenSucceed();
  }

  /** A test whose name is also that of a batch, which it has to itself. */
  static TestFunction scene(String name, BiConsumer<Meadow, Script> scene) {
    String batch = "anna_" + name;
    return new TestFunction(
        batch,
        batch,
        GameTestMod.ID + ":" + Arena.TEMPLATE,
        100_000,
        0,
        true,
        test -> play(test, scene));
  }

  /** Leaves everything in place for the next start of the server. */
  void keep() {
    isKept = true;
  }

  /** The middle of a block on the ground. */
  Vec3 at(int x, int z) {
    return plot.at(x + 0.5, z + 0.5);
  }

  void summon(int x, int z) {
    anna = Annas.summon(level, at(x, z));
  }

  /**
   * Whether there is exactly one living Anna in the loaded chunks, who then becomes {@link #anna}.
   */
  boolean findsOne() {
    List<AnnaEntity> all = Annas.all(server);
    if (all.size() == 1) {
      anna = all.get(0);
    }
    return all.size() == 1;
  }

  boolean findsNone() {
    return Annas.all(server).isEmpty();
  }

  boolean isNear(Vec3 place, double distance) {
    return anna.position().distanceTo(place) <= distance;
  }

  ScriptedPlayer join(int x, int z) {
    var player = new ScriptedPlayer(level, "Friend" + players.size());
    player.startAt(at(x, z));
    player.entity().setRespawnPosition(Level.OVERWORLD, null, 0, false, false);
    players.add(player);
    return player;
  }

  /** Logs out the last to have joined. */
  void leave() {
    players.remove(players.size() - 1).leave();
  }

  /** Logs him in again where he left. */
  void rejoin() {
    players.add(new ScriptedPlayer(level, "Friend" + players.size()));
  }

  /** The first to have joined. */
  ScriptedPlayer player() {
    return players.get(0);
  }

  ServerPlayer him() {
    return player().entity();
  }

  <T extends Mob> T spawn(EntityType<T> type, int x, int z) {
    T mob = type.create(level);
    mob.moveTo(at(x, z));
    mob.setPersistenceRequired();
    level.addFreshEntity(mob);
    return mob;
  }

  /** Its foot is one block towards lesser z. Returns its head. */
  BlockPos placeBed(int x, int z) {
    BlockState foot = Blocks.RED_BED.defaultBlockState().setValue(BedBlock.FACING, Direction.SOUTH);
    plot.set(x, 0, z - 1, foot);
    plot.set(x, 0, z, foot.setValue(BedBlock.PART, BedPart.HEAD));
    return plot.block(x, 0, z);
  }

  /** Four walls, too high to jump. */
  void enclose(int x1, int z1, int x2, int z2, Block wall) {
    plot.fill(x1, 0, z1, x2, 3, z2, wall);
    plot.fill(x1 + 1, 0, z1 + 1, x2 - 1, 3, z2 - 1, Blocks.AIR);
  }

  void setSpawn(BlockPos spawn) {
    level.setDefaultSpawnPos(spawn, 0);
  }

  /** Puts items in her backpack, as an operator can. */
  void giveApples(int count) {
    command(
        "data merge entity %s {Backpack: [{id: apple, Count: %d}]}"
            .formatted(anna.getStringUUID(), count));
  }

  int applesCarried() {
    return apples(anna.belongings().stacks().stream());
  }

  int applesOnTheGround() {
    return apples(plot.entities(ItemEntity.class).stream().map(ItemEntity::getItem));
  }

  private static int apples(Stream<ItemStack> stacks) {
    return stacks.filter(stack -> stack.is(Items.APPLE)).mapToInt(ItemStack::getCount).sum();
  }

  /** As an operator who stands in the middle of the meadow. */
  int command(String line) {
    return server.getCommands().performPrefixedCommand(operator(), line);
  }

  CommandSourceStack operator() {
    return spectator.player().createCommandSourceStack().withPermission(2).withPosition(at(0, 0));
  }

  /** What players have been told, in English. */
  List<String> chat() {
    receive();
    return chat.stream().map(Component::getString).toList();
  }

  boolean hasShown(String mark) {
    receive();
    return actionBar.stream().anyMatch(text -> text.getString().equals(mark));
  }

  private void receive() {
    for (var packet : spectator.take(ClientboundSystemChatPacket.class)) {
      (packet.overlay() ? actionBar : chat).add(packet.content());
    }
  }

  private boolean tick() {
    try {
      players.forEach(ScriptedPlayer::tick);
      receive();
      return script.tick();
    } catch (GameTestAssertException e) {
      failure = e;
      return true;
    }
  }

  private void end() {
    players.forEach(ScriptedPlayer::leave);
    server.getPlayerList().remove(spectator.player());
    if (!isKept) {
      clear();
      setSpawn(new BlockPos(0, plot.block(0, 0, 0).getY(), 0));
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void clear() {
    Annas.dismiss(server);
    plot.clear();
  }

  private String situation() {
    return anna == null
        ? "Chat: " + chat()
        : "She is %s and %s at %s, with %s health. Chat: %s"
            .formatted(
                anna.activity(),
                anna.getPose(),
                anna.position().subtract(plot.at(0, 0)),
                anna.getHealth(),
                chat());
  }
}
