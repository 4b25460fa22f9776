package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.players.PlayerList;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.GameRules;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.loading.FMLPaths;

/**
 * A floor under the open sky, with a config of its own. The config is the whole server's, so each
 * test has a batch to itself, and a new arena clears the last one away.
 */
public final class Arena {
  public static final String TEMPLATE = "arena";
  static final int WIDTH = 24;
  static final int HEIGHT = 10;

  /** A test server does not sleep, so many ticks can pass while chunks load. */
  static final int TIMEOUT = 100_000;

  /** An empty file would count as one that is half saved. */
  public static final String DEFAULTS = "[vision]\n";

  static final int NOON = 6000;
  static final int MIDNIGHT = 18_000;

  /** The height at which entities stand. */
  static final int GROUND = 2;

  @Nullable private static Arena current;

  final GameTestHelper test;
  final ServerLevel level;
  private final List<Event> events = new ArrayList<>();
  private final List<Entity> cast = new ArrayList<>();

  private Arena(GameTestHelper test) {
    this.test = test;
    level = test.getLevel();
  }

  static Arena open(GameTestHelper test, String config) {
    closeCurrent();
    InstinctsConfig.switchOff(test);
    var arena = new Arena(test);
    current = arena;
    for (var rule :
        List.of(
            GameRules.RULE_DOMOBSPAWNING,
            GameRules.RULE_DAYLIGHT,
            GameRules.RULE_WEATHER_CYCLE,
            GameRules.RULE_DOBLOCKDROPS)) {
      arena.level.getGameRules().getRule(rule).set(false, arena.level.getServer());
    }
    test.setDayTime(NOON);
    arena.fill(0, GROUND - 1, 0, WIDTH - 1, GROUND - 1, WIDTH - 1, Blocks.STONE);
    arena.configure(config);
    return arena;
  }

  public static void closeCurrent() {
    if (current != null) {
      current.clear();
      current = null;
    }
  }

  public static String preset() {
    try (InputStream in = Arena.class.getResourceAsStream("/stealth.toml")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void note(Event event) {
    if (current != null) {
      current.events.add(event);
    }
  }

  static void writeConfig(String config) {
    try {
      Files.writeString(FMLPaths.CONFIGDIR.get().resolve("aperioculos-common.toml"), config);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void configure(String config) {
    configure(test, config);
  }

  public static void configure(GameTestHelper test, String config) {
    writeConfig(config);
    ActiveConfig.Outcome outcome = PerceptionRuntime.get().server().reload();
    test.assertTrue(
        outcome.error() == null && outcome.warnings().isEmpty(),
        "Expected a clean config: " + outcome);
    test.assertTrue(
        PerceptionRuntime.get().config().whyReduced() == null,
        "Expected the engine, but " + PerceptionRuntime.get().config().whyReduced());
  }

  /** Starts once entities tick all over the arena, and the sky has lit it. */
  GameTestSequence whenReady() {
    return test.startSequence()
        .thenWaitUntil(
            () -> {
              for (int x = 0; x < WIDTH; x++) {
                for (int z = 0; z < WIDTH; z++) {
                  BlockPos pos = test.absolutePos(new BlockPos(x, GROUND, z));
                  check(
                      level.isPositionEntityTicking(pos)
                          && level.areEntitiesLoaded(ChunkPos.asLong(pos))
                          && level.canSeeSky(pos),
                      "a ready arena");
                }
              }
            });
  }

  void check(boolean holds, String expectation) {
    test.assertTrue(holds, "Expected " + expectation);
  }

  void fill(int x1, int y1, int z1, int x2, int y2, int z2, Block block) {
    BlockPos.betweenClosed(x1, y1, z1, x2, y2, z2)
        .forEach(pos -> test.setBlock(pos.immutable(), block));
  }

  /** On the arena's middle line. */
  Vec3 spot(int z) {
    return test.absoluteVec(new Vec3(WIDTH / 2 + 0.5, GROUND, z + 0.5));
  }

  /** Faces towards greater z, with all its AI. */
  <T extends Mob> T spawn(EntityType<T> type, int z, String... tags) {
    T mob = type.create(level);
    List.of(tags).forEach(mob::addTag);
    mob.moveTo(spot(z).x, spot(z).y, spot(z).z, 0, 0);
    mob.setYHeadRot(0);
    mob.setYBodyRot(0);
    mob.setPersistenceRequired();
    return add(mob);
  }

  <T extends Mob> T statue(EntityType<T> type, int z) {
    T mob = spawn(type, z);
    mob.setNoAi(true);
    return mob;
  }

  <T extends Entity> T add(T entity) {
    check(level.addFreshEntity(entity), "the level to take " + entity);
    cast.add(entity);
    return entity;
  }

  Client join(int z) {
    var client = new Client(level);
    client.player().teleportTo(level, spot(z).x, spot(z).y, spot(z).z, 0, 0);
    cast.add(client.player());
    return client;
  }

  <T extends Event> List<T> posted(Class<T> type, Predicate<T> filter) {
    return events.stream().filter(type::isInstance).map(type::cast).filter(filter).toList();
  }

  /** Takes away every mob and player. */
  void clear() {
    PlayerList players = level.getServer().getPlayerList();
    for (Entity entity : cast) {
      ServerPlayer player = players.getPlayer(entity.getUUID());
      if (player != null) {
        players.remove(player);
      } else {
        entity.discard();
      }
    }
    cast.clear();
  }
}
