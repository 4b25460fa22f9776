package io.github.Sorcery_Dynasties.anna.client;

import io.github.Sorcery_Dynasties.anna.Content;
import net.minecraftforge.api.distmarker.Dist;
import net.minecraftforge.client.event.EntityRenderersEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;

/**
 * The only way into this package. Forge reads the annotation without loading the class, and so a
 * dedicated server, which lacks the game's client classes, never loads ours.
 */
@Mod.EventBusSubscriber(modid = "anna", bus = Mod.EventBusSubscriber.Bus.MOD, value = Dist.CLIENT)
public final class ClientSetup {
  private ClientSetup() {}

  @SubscribeEvent
  public static void registerRenderer(EntityRenderersEvent.RegisterRenderers event) {
    event.registerEntityRenderer(Content.ANNA.get(), AnnaRenderer::new);
  }
}
