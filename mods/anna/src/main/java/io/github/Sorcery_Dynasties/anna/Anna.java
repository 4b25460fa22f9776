package io.github.Sorcery_Dynasties.anna;

import io.github.Sorcery_Dynasties.anna.companion.Companion;
import io.github.Sorcery_Dynasties.anna.guard.Guards;
import io.github.Sorcery_Dynasties.anna.life.LifeEvents;
import io.github.Sorcery_Dynasties.anna.voice.Voice;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.fml.javafmlmod.FMLJavaModLoadingContext;

/** The example AI mod: the companion {@link AnnaEntity}, and guards made of tagged mobs. */
@Mod(Anna.MOD_ID)
public final class Anna {
  public static final String MOD_ID = "anna";

  public Anna() {
    IEventBus modBus = FMLJavaModLoadingContext.get().getModEventBus();
    Content.register(modBus);
    ClientCheck.register();
    MinecraftForge.EVENT_BUS.register(new Guards());
    MinecraftForge.EVENT_BUS.register(new Voice());
    MinecraftForge.EVENT_BUS.register(new LifeEvents());
    MinecraftForge.EVENT_BUS.addListener(
        EventPriority.NORMAL, false, AttackedEvent.class, Companion::onAttacked);
  }
}
