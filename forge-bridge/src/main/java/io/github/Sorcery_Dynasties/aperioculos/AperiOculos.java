package io.github.Sorcery_Dynasties.aperioculos;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.CapabilityHandler;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingSync;
import io.github.Sorcery_Dynasties.aperioculos.command.PerceptionCommand;
import io.github.Sorcery_Dynasties.aperioculos.forge.ForgeListeners;
import io.github.Sorcery_Dynasties.aperioculos.forge.NoiseEvent;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.SightOverride;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.fml.javafmlmod.FMLJavaModLoadingContext;
import org.slf4j.Logger;

/** The mod: it registers its content and hooks, and then waits for a server. */
@Mod(AperiOculos.MOD_ID)
public final class AperiOculos {
  public static final String MOD_ID = "aperioculos";
  public static final Logger LOGGER = LogUtils.getLogger();

  public AperiOculos() {
    IEventBus modBus = FMLJavaModLoadingContext.get().getModEventBus();
    ModAttributes.register(modBus);
    NoiseEvent.register(modBus);
    CapabilityHandler.register(modBus, MinecraftForge.EVENT_BUS);
    ForgeListeners.register(modBus, MinecraftForge.EVENT_BUS);
    PerceptionCommand.register(MinecraftForge.EVENT_BUS);
    HearingSync.register(MinecraftForge.EVENT_BUS);
    SightOverride.register(MinecraftForge.EVENT_BUS);
  }
}
