package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.EmptyStructure;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.function.Consumer;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.event.server.ServerStartingEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;

/**
 * Makes the tests that leave Anna for the next start of the server. Any other test would dismiss
 * her, so these have a namespace of their own, by which Forge can run them alone.
 */
@Mod.EventBusSubscriber(modid = GameTestMod.ID)
public final class Restarts {
  private static final ResourceLocation TEMPLATE = new ResourceLocation("anna_restart", "empty");
  private static final int TIMEOUT = 200_000;

  private Restarts() {}

  public static TestFunction test(String name, Consumer<GameTestHelper> body) {
    String batch = "anna_restart_" + name;
    return new TestFunction(batch, batch, TEMPLATE.toString(), TIMEOUT, 0, true, body);
  }

  @SubscribeEvent
  public static void defineStructure(ServerStartingEvent event) throws CommandSyntaxException {
    EmptyStructure.define(event.getServer(), TEMPLATE, 1, 1);
  }
}
