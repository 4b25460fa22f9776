package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.EntityCatalog;
import aperioculos.host.fixture.ClientView;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.capability.IHearingCapability;
import java.util.concurrent.CompletableFuture;
import net.minecraft.network.Connection;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.player.PlayerEvent;
import net.minecraftforge.network.NetworkRegistry;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The hearing multiplier on its way to clients, through the mod's own encoder and decoder. */
class HearingSyncTest {
  private final TestServer server = TestServer.boot();
  private final Scene scene = server.overworld();

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aChangeAndAResetReachAClientWithTheMod() {
    ServerPlayer player = connected(scene.player(0, 1, 0), true);
    Mob zombie = scene.mob("zombie", 0, 1, 5);
    Mob copy = onClient(zombie);

    hearing(zombie).setHearingMultiplier(2.5);
    assertThat(receive(player, copy)).isEqualTo(2.5);

    CompletableFuture.runAsync(hearing(zombie)::reset).join();
    server.tick();
    assertThat(receive(player, copy)).isEqualTo(1);
  }

  @Test
  void aVanillaClientIsAdmittedAndSentNothing() {
    ServerPlayer player = connected(scene.player(0, 1, 0), false);
    scene.player("BotWithoutConnection", 0, 1, 1);

    hearing(player).setHearingMultiplier(3);

    assertThat(NetworkRegistry.admitsVanillaClients()).isTrue();
    assertThat(player.connection.connection.inFlight).isEmpty();
  }

  @Test
  void itIsSentWheneverTheClientMakesTheEntityAnew() {
    ServerPlayer player = scene.player(0, 1, 0);
    Mob zombie = scene.mob("zombie", 0, 1, 5);
    hearing(player).setHearingMultiplier(3);
    hearing(zombie).setHearingMultiplier(4);
    connected(player, true);

    MinecraftForge.EVENT_BUS.post(new PlayerEvent.StartTracking(player, zombie));
    assertThat(receive(player, onClient(zombie))).isEqualTo(4);
    MinecraftForge.EVENT_BUS.post(new PlayerEvent.PlayerLoggedInEvent(player));
    assertThat(receive(player, onClient(player))).isEqualTo(3);
    player.changeDimension(server.nether().level());
    assertThat(receive(player, onClient(player))).isEqualTo(3);
    ServerPlayer reborn = server.minecraft().getPlayerList().respawn(player, false);
    assertThat(receive(reborn, onClient(reborn))).isEqualTo(3);
  }

  @Test
  void anEntityThatFollowsTheConfigCostsNoMessage() {
    ServerPlayer player = connected(scene.player(0, 1, 0), true);

    MinecraftForge.EVENT_BUS.post(new PlayerEvent.StartTracking(player, scene.mob("cow", 0, 1, 5)));

    assertThat(player.connection.connection.inFlight).isEmpty();
  }

  private static ServerPlayer connected(ServerPlayer player, boolean hasTheMod) {
    player.connection = new ServerGamePacketListenerImpl(new Connection(hasTheMod));
    return player;
  }

  /** A fresh entity that has only its id in common with the server's. */
  private static Mob onClient(Entity original) {
    var level = new ClientView();
    var copy = (Mob) EntityCatalog.type("zombie").create(level);
    copy.setId(original.getId());
    level.add(copy);
    return copy;
  }

  private static double receive(ServerPlayer player, Mob copy) {
    ((ClientView) copy.level()).receive(player.connection.connection);
    return hearing(copy).getHearingMultiplier();
  }

  private static IHearingCapability hearing(LivingEntity entity) {
    return entity
        .getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
        .resolve()
        .orElseThrow();
  }
}
