package aperioculos.trace;

import aperioculos.gametest.world.EmptyStructure;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import aperioculos.gametest.world.SeededMobs;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.logging.LogUtils;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.event.server.ServerStartingEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.ModList;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/**
 * Seeded mobs and a roaming player, tick by tick. Run without Aperi Oculos, it writes the trace to
 * the file that {@code trace.file} names. Run with it, it expects the same trace to the last bit.
 * It is a mod of its own, as the other tests can't load without Aperi Oculos.
 */
@Mod(PlainGameTrace.ID)
@GameTestHolder(PlainGameTrace.ID)
@PrefixGameTestTemplate(false)
public final class PlainGameTrace {
  static final String ID = "aperioculos_trace";

  private static final String TEMPLATE = "empty";
  private static final int TICKS = 1200;
  private static final int MIDNIGHT = 18_000;

  /** One group to a plot. Slimes and goats would not do: the clock seeds some of their moves. */
  private static final List<List<EntityType<? extends Mob>>> GROUPS =
      List.of(
          List.of(EntityType.ZOMBIE, EntityType.ZOMBIE, EntityType.SPIDER),
          List.of(EntityType.SKELETON, EntityType.CREEPER),
          List.of(EntityType.PILLAGER, EntityType.VINDICATOR),
          List.of(EntityType.PIGLIN, EntityType.PIGLIN_BRUTE),
          List.of(EntityType.ZOGLIN, EntityType.WOLF),
          List.of(EntityType.COW, EntityType.CAMEL, EntityType.RABBIT, EntityType.OCELOT),
          List.of(EntityType.PHANTOM, EntityType.ENDERMAN),
          List.of(EntityType.HUSK, EntityType.IRON_GOLEM, EntityType.WANDERING_TRADER));

  public PlainGameTrace() {
    MinecraftForge.EVENT_BUS.register(this);
  }

  @SubscribeEvent
  public void defineStructure(ServerStartingEvent event) throws CommandSyntaxException {
    EmptyStructure.define(event.getServer(), new ResourceLocation(ID, TEMPLATE), 1, 1);
  }

  /** Each has an aim that is seeded by the clock. */
  @SubscribeEvent
  public void dropProjectiles(EntityJoinLevelEvent event) {
    event.setCanceled(event.getEntity() instanceof Projectile);
  }

  @GameTest(template = TEMPLATE, timeoutTicks = 1_000_000)
  public static void theDefaultConfigChangesNoMob(GameTestHelper test) {
    test.setDayTime(MIDNIGHT);
    List<Plot> plots = Plot.grid(test.getLevel(), GROUPS.size());
    List<Group> groups = new ArrayList<>();
    plots.forEach(plot -> groups.add(new Group(plot, groups.size())));
    List<String> trace = new ArrayList<>();
    test.startSequence()
        .thenWaitUntil(() -> test.assertTrue(plots.stream().allMatch(Plot::isReady), "Loading"))
        .thenExecuteFor(100, () -> groups.forEach(group -> group.player.tick()))
        // Some goals go by the server's tick count and the world's age.
        .thenWaitUntil(() -> test.assertTrue(test.getLevel().getGameTime() % 1200 == 0, "Waiting"))
        .thenExecute(() -> groups.forEach(Group::spawn))
        .thenExecuteFor(TICKS, () -> groups.forEach(group -> group.tick(trace)))
        .thenExecute(() -> judge(test, trace))
        .thenSucceed();
  }

  private static void judge(GameTestHelper test, List<String> trace) {
    long hunting = trace.stream().filter(line -> line.endsWith("player")).count();
    LogUtils.getLogger().info("Trace of {} mob ticks, {} of them hunting", trace.size(), hunting);
    test.assertTrue(hunting > trace.size() / 10, "Expected mobs to hunt the players");
    Path file = Path.of(System.getProperty("trace.file"));
    try {
      if (!ModList.get().isLoaded("aperioculos")) {
        Files.write(file, trace);
        return;
      }
      List<String> plain = Files.readAllLines(file);
      Files.write(Path.of(file + ".modded"), trace);
      test.assertTrue(plain.size() == trace.size(), "Expected traces of one length");
      for (int i = 0; i < plain.size(); i++) {
        test.assertTrue(
            plain.get(i).equals(trace.get(i)),
            "Expected " + plain.get(i) + ", not " + trace.get(i));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("deprecation") // It is the only way to list them.
  private static List<String> memories(Mob mob) {
    return mob.getBrain().getMemories().keySet().stream()
        .filter(mob.getBrain()::hasMemoryValue)
        .map(Object::toString)
        .sorted()
        .toList();
  }

  private static final class Group {
    private final Plot plot;
    private final int number;
    private final ScriptedPlayer player;
    private final SplittableRandom random;
    private final List<Mob> mobs = new ArrayList<>();
    private int ticks;

    Group(Plot plot, int number) {
      this.plot = plot;
      this.number = number;
      random = new SplittableRandom(number);
      plot.fill(-8, 0, 4, 2, 2, 4, Blocks.STONE);
      plot.fill(5, 0, -6, 5, 2, 2, Blocks.GLASS);
      plot.fill(-6, 0, -5, 0, 1, -5, Blocks.OAK_FENCE);
      player = new ScriptedPlayer(plot.level(), "Player" + number);
      player.startAt(plot.at(0, 10));
      player.hold(InteractionHand.MAIN_HAND, Items.WHEAT);
    }

    void spawn() {
      for (EntityType<? extends Mob> type : GROUPS.get(number)) {
        Vec3 place = plot.at(-6 + 3 * mobs.size(), 0);
        mobs.add(
            SeededMobs.spawn(plot.level(), type, place, random.nextInt(360), random.nextLong()));
      }
    }

    void tick(List<String> trace) {
      if (ticks++ % 60 == 0) {
        Gait gait = Gait.values()[random.nextInt(Gait.values().length)];
        player.go(gait, plot.at(random.nextInt(-20, 20), random.nextInt(-20, 20)));
      }
      player.tick();
      for (Mob mob : mobs) {
        LivingEntity target = mob.getTarget();
        trace.add(
            "tick %d %s %s %s %s %s %s %s %s"
                .formatted(
                    ticks,
                    mob.getType().toShortString(),
                    mob.position(),
                    mob.getYHeadRot(),
                    mob.getHealth(),
                    player.entity().position(),
                    mob.hasLineOfSight(player.entity()),
                    memories(mob),
                    target == null ? "-" : target.getType().toShortString()));
      }
    }
  }
}
