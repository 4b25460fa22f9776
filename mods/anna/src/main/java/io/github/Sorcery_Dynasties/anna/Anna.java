package io.github.Sorcery_Dynasties.anna;

import io.github.Sorcery_Dynasties.anna.guard.Guards;
import io.github.Sorcery_Dynasties.anna.voice.Voice;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.fml.javafmlmod.FMLJavaModLoadingContext;

/** The example AI mod: the companion {@link AnnaEntity}, and guards made of tagged mobs. */
@Mod("anna")
public final class Anna {
  public Anna() {
    IEventBus modBus = FMLJavaModLoadingContext.get().getModEventBus();
    Content.register(modBus);
    MinecraftForge.EVENT_BUS.register(new Guards());
    MinecraftForge.EVENT_BUS.register(new Voice());
  }
}
