package aperioculos.benchmark;

import aperioculos.gametest.world.EmptyStructure;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.server.ServerStartingEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Once a server has started, runs the loads that {@code bench.loads} names, one after another. */
@Mod(BenchmarkMod.ID)
@GameTestHolder(BenchmarkMod.ID)
@PrefixGameTestTemplate(false)
public final class BenchmarkMod {
  static final String ID = "aperioculos_bench";

  private static final String TEMPLATE = "empty";

  /** Each is a name, a colon and a number of rounds. */
  private static final Deque<String> LOADS =
      new ArrayDeque<>(List.of(System.getProperty("bench.loads", "chase:30").split(",")));

  @Nullable private LoadRun run;

  public BenchmarkMod() {
    MinecraftForge.EVENT_BUS.register(this);
  }

  /** A GameTest server would stop if it had nothing to wait for. */
  @GameTest(template = TEMPLATE, timeoutTicks = Integer.MAX_VALUE / 2)
  public static void everyLoadRuns(GameTestHelper test) {
    test.succeedWhen(() -> test.assertTrue(LOADS.isEmpty(), "Running"));
  }

  @SubscribeEvent
  public void defineStructure(ServerStartingEvent event) throws CommandSyntaxException {
    EmptyStructure.define(event.getServer(), new ResourceLocation(ID, TEMPLATE), 1, 1);
  }

  @SubscribeEvent
  public void tickStarts(TickEvent.ServerTickEvent event) {
    if (event.phase == TickEvent.Phase.START && run != null) {
      run.tickStarts();
    }
  }

  @SubscribeEvent(priority = EventPriority.LOWEST)
  public void tickEnds(TickEvent.ServerTickEvent event) {
    if (event.phase != TickEvent.Phase.END || LOADS.isEmpty()) {
      return;
    }
    if (run == null) {
      String[] nameAndRounds = LOADS.element().split(":");
      run = new LoadRun(event.getServer(), nameAndRounds[0], Integer.parseInt(nameAndRounds[1]));
    } else if (run.advance()) {
      run = null;
      LOADS.remove();
    }
  }
}
