package io.github.Sorcery_Dynasties.instincts;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.instincts.config.ConfigFiles;
import java.io.IOException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerPlayer;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.RegisterCommandsEvent;
import net.minecraftforge.event.TagsUpdatedEvent;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;
import net.minecraftforge.event.entity.player.PlayerEvent;
import net.minecraftforge.event.server.ServerAboutToStartEvent;
import net.minecraftforge.event.server.ServerStartedEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.fml.loading.FMLPaths;
import org.slf4j.Logger;

/** The mod: hostile mobs act on what they perceive. It registers nothing that a client needs. */
@Mod("aperioculos_instincts")
public final class Instincts {
  private static final Logger LOGGER = LogUtils.getLogger();

  private final ConfigFiles files =
      new ConfigFiles(FMLPaths.CONFIGDIR.get(), FMLPaths.GAMEDIR.get());

  @Nullable private volatile InstinctsServer server;

  public Instincts() {
    try {
      // Aperi Oculos writes its default config only after all mods are constructed.
      files.offerPreset();
    } catch (IOException e) {
      LOGGER.error("The stealth preset can't be written: {}", e.toString());
    }
    listen(
        ServerAboutToStartEvent.class,
        event -> server = new InstinctsServer(event.getServer(), files));
    listen(ServerStoppedEvent.class, event -> server = null);
    listen(
        RegisterCommandsEvent.class,
        event -> InstinctsCommand.register(event.getDispatcher(), () -> server));

    onServer(ServerStartedEvent.class, (running, event) -> running.started());
    onServer(TagsUpdatedEvent.class, (running, event) -> running.tagsChanged());
    onServer(
        TickEvent.ServerTickEvent.class,
        (running, event) -> {
          if (event.phase == TickEvent.Phase.END) {
            running.tick();
          }
        });
    onServer(
        PlayerEvent.PlayerLoggedInEvent.class,
        (running, event) -> {
          if (event.getEntity() instanceof ServerPlayer player) {
            running.greet(player);
          }
        });
    onServer(EntityJoinLevelEvent.class, (running, event) -> running.listeners.joined(event));
    onServer(TargetSpottedEvent.class, (running, event) -> running.listeners.spotted(event));
    onServer(VibrationPerceivedEvent.class, (running, event) -> running.listeners.heard(event));
    onServer(AwarenessEvent.class, (running, event) -> running.listeners.awarenessChanged(event));
    onServer(
        LivingChangeTargetEvent.class, (running, event) -> running.listeners.targetChanged(event));
  }

  /** Leaves out the events of the client and of threads that generate the world. */
  private <E extends Event> void onServer(Class<E> type, BiConsumer<InstinctsServer, E> listener) {
    listen(
        type,
        event -> {
          InstinctsServer running = server;
          if (running != null && running.isOnThread()) {
            listener.accept(running, event);
          }
        });
  }

  /** Last, so that other mods have had their say, and this tick's percepts are in. */
  private static <E extends Event> void listen(Class<E> type, Consumer<E> listener) {
    MinecraftForge.EVENT_BUS.addListener(EventPriority.LOWEST, false, type, listener);
  }
}
