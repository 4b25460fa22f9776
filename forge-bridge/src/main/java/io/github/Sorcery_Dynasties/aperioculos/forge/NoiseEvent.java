package io.github.Sorcery_Dynasties.aperioculos.forge;

import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.registries.DeferredRegister;
import net.minecraftforge.registries.RegistryObject;

/** The game event {@code aperioculos:noise}, which stands in for sounds that have none. */
public final class NoiseEvent {
  private static final DeferredRegister<GameEvent> EVENTS =
      DeferredRegister.create(Registries.GAME_EVENT, Platform.MOD_ID);
  private static final RegistryObject<GameEvent> NOISE =
      EVENTS.register("noise", () -> new GameEvent("aperioculos:noise", 16));

  private NoiseEvent() {}

  public static void register(IEventBus modBus) {
    EVENTS.register(modBus);
  }

  static GameEvent get() {
    return NOISE.get();
  }
}
