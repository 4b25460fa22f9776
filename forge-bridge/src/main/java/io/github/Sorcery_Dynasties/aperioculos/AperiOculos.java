package io.github.Sorcery_Dynasties.aperioculos;

import io.github.Sorcery_Dynasties.aperioculos.adapters.Adapters;
import io.github.Sorcery_Dynasties.aperioculos.advancement.PerceptionTriggers;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionBrain;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.CapabilityHandler;
import io.github.Sorcery_Dynasties.aperioculos.command.PerceptionCommand;
import io.github.Sorcery_Dynasties.aperioculos.forge.EventPoster;
import io.github.Sorcery_Dynasties.aperioculos.forge.ForgeListeners;
import io.github.Sorcery_Dynasties.aperioculos.forge.ForgePlatform;
import io.github.Sorcery_Dynasties.aperioculos.forge.NoiseEvent;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.reduced.ReducedRules;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import io.github.Sorcery_Dynasties.aperioculos.settings.EngineConfigReader;
import net.minecraft.Util;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.fml.event.lifecycle.FMLCommonSetupEvent;
import net.minecraftforge.fml.javafmlmod.FMLJavaModLoadingContext;
import net.minecraftforge.fml.loading.FMLPaths;

/** The mod: it builds its objects, registers its content and hooks, and then waits for a server. */
@Mod(AperiOculos.MOD_ID)
public final class AperiOculos {
  public static final String MOD_ID = Platform.MOD_ID;

  public AperiOculos() {
    var platform = new ForgePlatform();
    var file =
        new ConfigFile(
            platform.gameFolder(), FMLPaths.CONFIGDIR.get(), job -> Util.ioPool().execute(job));
    var config =
        new ActiveConfig(
            platform.gameFolder(),
            file,
            new EngineConfigReader(ConfigNames::known),
            ReducedRules::read);
    var triggers = new PerceptionTriggers();
    var runtime = PerceptionRuntime.install(platform, config, new EventPoster(config), triggers);

    IEventBus modBus = FMLJavaModLoadingContext.get().getModEventBus();
    ModAttributes.register(modBus);
    NoiseEvent.register(modBus);
    PerceptionBrain.register(modBus);
    modBus.addListener(
        EventPriority.NORMAL,
        false,
        FMLCommonSetupEvent.class,
        setup -> setup.enqueueWork(triggers::register));
    CapabilityHandler.register(modBus, MinecraftForge.EVENT_BUS);
    new ForgeListeners(runtime, new PerceptionCommand()).register(modBus, MinecraftForge.EVENT_BUS);
    new Adapters(MinecraftForge.EVENT_BUS).register();
  }
}
