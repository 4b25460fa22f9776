package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Neither another mod's exception nor a portal costs an event or a memory. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class LossTests {
  private LossTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "throwingListeners", timeoutTicks = Arena.TIMEOUT)
  public static void throwingListenersCostNoEvent(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.preset());
    var throwing = new AtomicInteger();
    Consumer<Event> slip =
        event -> {
          throwing.incrementAndGet();
          throw new IllegalStateException("a slip in a script");
        };
    Consumer<TargetSpottedEvent> onSpotted = slip::accept;
    Consumer<LivingEvent.LivingVisibilityEvent> onVisibility = slip::accept;
    IEventBus bus = MinecraftForge.EVENT_BUS;
    arena
        .whenReady()
        .thenExecute(
            () -> {
              arena.statue(EntityType.HUSK, 4);
              arena.join(9);
              bus.addListener(EventPriority.HIGHEST, false, TargetSpottedEvent.class, onSpotted);
              bus.addListener(
                  EventPriority.HIGHEST,
                  false,
                  LivingEvent.LivingVisibilityEvent.class,
                  onVisibility);
            })
        .thenExecuteAfter(
            60,
            () -> {
              bus.unregister(onSpotted);
              bus.unregister(onVisibility);
              int sightings = arena.posted(TargetSpottedEvent.class, event -> true).size();
              arena.check(sightings == 6, "a sighting on each of 6 scans, not " + sightings);
              arena.check(throwing.get() >= 12, "both listeners to throw on each scan");
            })
        .thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "portal", timeoutTicks = Arena.TIMEOUT)
  public static void aMobKnowsItsAttackerInAnotherDimension(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    ServerLevel nether = arena.level.getServer().getLevel(Level.NETHER);
    var arrival = new Vec3(8.5, 130, 8.5);
    nether.setChunkForced(0, 0, true);
    arena
        .whenReady()
        .thenWaitUntil(
            () ->
                arena.check(
                    nether.isPositionEntityTicking(BlockPos.containing(arrival)), "a ready Nether"))
        .thenExecute(
            () -> {
              Mob husk = arena.statue(EntityType.HUSK, 4);
              ServerPlayer player = arena.join(6).player();
              husk.hurt(husk.damageSources().playerAttack(player), 1);
              husk.teleportTo(nether, arrival.x, arrival.y, arrival.z, Set.of(), 0, 0);
              var arrived = (Mob) nether.getEntity(husk.getUUID());
              KnownTarget known = AperiOculosAPI.getBlackboard(arrived).getKnownTarget(player);
              arrived.discard();
              nether.setChunkForced(0, 0, false);
              arena.check(known != null && known.isAttacker(), "the attacker to be known");
              arena.check(
                  known.getLastKnownPosition().equals(arrival), "the old position to lapse");
            })
        .thenSucceed();
  }
}
