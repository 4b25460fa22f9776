package aperioculos.gametest.anna;

import aperioculos.gametest.Client;
import aperioculos.gametest.GameTestMod;
import io.github.Sorcery_Dynasties.anna.Content;
import io.netty.channel.embedded.EmbeddedChannel;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.network.Connection;
import net.minecraft.network.protocol.PacketFlow;
import net.minecraft.network.protocol.login.ClientboundLoginDisconnectPacket;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.monster.Husk;
import net.minecraft.world.item.CreativeModeTabs;
import net.minecraft.world.item.ItemStack;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.network.NetworkRegistry;
import net.minecraftforge.server.ServerLifecycleHooks;

/** How she comes into a world, and what that asks of clients. */
@GameTestHolder(GameTestMod.ID)
public final class EntityTests {
  private static final ResourceLocation CHANNEL = new ResourceLocation("anna", "entity");

  private EntityTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        Meadow.scene("comes_by_command", EntityTests::comesByCommand),
        Meadow.scene("comes_from_an_egg", EntityTests::comesFromAnEgg),
        Meadow.scene("never_despawns", EntityTests::neverDespawns),
        Meadow.scene("heals", EntityTests::heals),
        Meadow.scene("clients_need_the_jar", EntityTests::clientsNeedTheJar));
  }

  private static void comesByCommand(Meadow meadow, Script script) {
    script
        .then(() -> meadow.command("summon aol:anna"))
        .expect("one Anna", meadow::findsOne)
        .expect("her name", () -> meadow.anna.getDisplayName().getString().equals("anna"))
        .expect("it over her head", () -> meadow.anna.shouldShowName())
        .expect(
            "a player's size",
            () -> meadow.anna.getBbWidth() == 0.6f && meadow.anna.getBbHeight() == 1.8f);
  }

  private static void comesFromAnEgg(Meadow meadow, Script script) {
    script
        .then(() -> meadow.join(0, 0).hold(InteractionHand.MAIN_HAND, Content.SPAWN_EGG.get()))
        .then(() -> meadow.player().use(meadow.plot.block(0, -1, 2)))
        .expect("one Anna", meadow::findsOne)
        .then(
            () ->
                CreativeModeTabs.tryRebuildTabContents(
                    meadow.level.enabledFeatures(), true, meadow.level.registryAccess()))
        .expect(
            "the egg among the others",
            () ->
                BuiltInRegistries.CREATIVE_MODE_TAB
                    .get(CreativeModeTabs.SPAWN_EGGS)
                    .contains(new ItemStack(Content.SPAWN_EGG.get())));
  }

  private static void neverDespawns(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.command("summon husk ~40 ~ ~40"))
        .then(() -> meadow.join(0, 300))
        .throughout(200, "her to stay", () -> meadow.anna.isAlive())
        .expect("a husk to have despawned", () -> meadow.plot.entities(Husk.class).isEmpty());
  }

  private static void heals(Meadow meadow, Script script) {
    script
        .then(() -> meadow.summon(0, 0))
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().generic(), 3))
        .throughout(70, "her wound to stay", () -> meadow.anna.getHealth() == 17)
        .within(180, "full health", () -> meadow.anna.getHealth() == 20);
  }

  private static void clientsNeedTheJar(Meadow meadow, Script script) {
    script
        .expect(
            "a client without Forge to be told why",
            () -> refusalOfVanillaClient().contains("require Forge"))
        .expect(
            "a Forge client without the jar to be refused in Anna's name",
            () -> refusedChannels(Map.of()).contains(CHANNEL))
        .expect(
            "a client with the jar to be let in",
            () -> !refusedChannels(Map.of(CHANNEL, "1")).contains(CHANNEL));
  }

  private static String refusalOfVanillaClient() {
    var wire = new EmbeddedChannel();
    var connection = new Connection(PacketFlow.SERVERBOUND);
    wire.pipeline().addLast("packet_handler", connection).fireChannelActive();
    ServerLifecycleHooks.handleServerLogin(Client.greeting(), connection);
    return wire.readOutbound() instanceof ClientboundLoginDisconnectPacket refusal
        ? refusal.getReason().getString()
        : "";
  }

  /** Forge's own check of the channels that a client lists when it logs in. */
  private static Set<?> refusedChannels(Map<ResourceLocation, String> listed) {
    try {
      Method check = NetworkRegistry.class.getDeclaredMethod("validateServerChannels", Map.class);
      check.setAccessible(true);
      return ((Map<?, ?>) check.invoke(null, listed)).keySet();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
