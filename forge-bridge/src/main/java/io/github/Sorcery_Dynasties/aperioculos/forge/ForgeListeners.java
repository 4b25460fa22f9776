package io.github.Sorcery_Dynasties.aperioculos.forge;

import static net.minecraftforge.eventbus.api.EventPriority.HIGHEST;
import static net.minecraftforge.eventbus.api.EventPriority.LOW;
import static net.minecraftforge.eventbus.api.EventPriority.LOWEST;
import static net.minecraftforge.eventbus.api.EventPriority.NORMAL;

import io.github.Sorcery_Dynasties.aperioculos.command.OperatorNotices;
import io.github.Sorcery_Dynasties.aperioculos.command.PerceptionCommand;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerPerception;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.server.level.ChunkLevel;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.PlayLevelSoundEvent;
import net.minecraftforge.event.RegisterCommandsEvent;
import net.minecraftforge.event.TagsUpdatedEvent;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.event.entity.living.LivingDeathEvent;
import net.minecraftforge.event.entity.living.LivingHurtEvent;
import net.minecraftforge.event.entity.player.PlayerEvent;
import net.minecraftforge.event.level.ChunkEvent;
import net.minecraftforge.event.level.ChunkTicketLevelUpdatedEvent;
import net.minecraftforge.event.level.LevelEvent;
import net.minecraftforge.event.server.ServerAboutToStartEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.event.lifecycle.FMLCommonSetupEvent;

/** Passes Forge's events on to the perception of the running server. */
public final class ForgeListeners {
  private static final int LAST_LOADED_TICKET_LEVEL = ChunkLevel.byStatus(FullChunkStatus.FULL);

  private final PerceptionRuntime runtime;
  private final PerceptionCommand command;

  public ForgeListeners(PerceptionRuntime runtime, PerceptionCommand command) {
    this.runtime = runtime;
    this.command = command;
  }

  public void register(IEventBus modBus, IEventBus bus) {
    // So that a client's first launch leaves a config file to edit.
    listen(modBus, NORMAL, FMLCommonSetupEvent.class, event -> runtime.config().settings());
    listen(
        bus,
        HIGHEST,
        ServerAboutToStartEvent.class,
        event -> runtime.serverStarting(event.getServer()));
    listen(bus, HIGHEST, ServerStoppedEvent.class, this::stopped);
    listen(
        bus,
        LOW,
        RegisterCommandsEvent.class,
        event -> event.getDispatcher().register(command.tree()));
    listen(
        bus,
        LOW,
        PlayerEvent.PlayerLoggedInEvent.class,
        event -> OperatorNotices.joined((ServerPlayer) event.getEntity()));
    listen(bus, HIGHEST, LevelEvent.Load.class, this::levelLoaded);
    listen(bus, LOWEST, LevelEvent.Unload.class, this::levelUnloaded);
    listen(bus, NORMAL, TickEvent.ServerTickEvent.class, this::ticked);
    listen(bus, LOWEST, TickEvent.LevelTickEvent.class, this::levelTicked);
    listen(bus, HIGHEST, TagsUpdatedEvent.class, this::tagsUpdated);
    listen(bus, HIGHEST, ChunkTicketLevelUpdatedEvent.class, this::ticketChanged);
    listen(
        bus,
        LOWEST,
        ChunkEvent.Unload.class,
        event -> chunkHidden(event.getLevel(), event.getChunk().getPos()));
    // Last, so that what another mod cancels has not happened.
    listen(bus, LOWEST, VanillaGameEvent.class, this::gameEvent);
    listen(
        bus,
        LOWEST,
        PlayLevelSoundEvent.AtPosition.class,
        event -> played(event, event.getPosition(), null));
    listen(
        bus,
        LOWEST,
        PlayLevelSoundEvent.AtEntity.class,
        event -> played(event, event.getEntity().position(), event.getEntity()));
    listen(bus, LOWEST, LivingHurtEvent.class, this::hurt);
    listen(bus, LOWEST, LivingDeathEvent.class, this::died);
  }

  private static <T extends Event> void listen(
      IEventBus bus, EventPriority priority, Class<T> type, Consumer<T> listener) {
    bus.addListener(priority, false, type, listener);
  }

  private void stopped(ServerStoppedEvent event) {
    runtime.serverStopped();
    command.serverStopped();
  }

  private void levelLoaded(LevelEvent.Load event) {
    ServerPerception server = runtime.server();
    if (server != null && event.getLevel() instanceof ServerLevel level) {
      server.load(level);
    }
  }

  private void levelUnloaded(LevelEvent.Unload event) {
    ServerPerception server = runtime.server();
    if (server != null && event.getLevel() instanceof ServerLevel level) {
      server.unload(level);
    }
  }

  private void ticked(TickEvent.ServerTickEvent event) {
    ServerPerception server = runtime.server();
    if (server == null) {
      return;
    }
    if (event.phase == TickEvent.Phase.START) {
      server.tickBegins();
    } else {
      server.tickEnds();
      command.tick(event.getServer());
    }
  }

  private void levelTicked(TickEvent.LevelTickEvent event) {
    LevelPerception perception =
        event.phase == TickEvent.Phase.END ? LevelPerception.of(event.level) : null;
    ServerPerception server = runtime.server();
    if (perception != null && server != null) {
      server.levelTicked(perception);
    }
  }

  private void tagsUpdated(TagsUpdatedEvent event) {
    runtime.config().tagsChanged();
    ServerPerception server = runtime.server();
    if (server != null && event.getUpdateCause() == TagsUpdatedEvent.UpdateCause.SERVER_DATA_LOAD) {
      server.tagsChanged();
    }
  }

  /** A chunk stops counting as loaded long before it is unloaded. */
  private void ticketChanged(ChunkTicketLevelUpdatedEvent event) {
    if (event.getOldTicketLevel() <= LAST_LOADED_TICKET_LEVEL
        && event.getNewTicketLevel() > LAST_LOADED_TICKET_LEVEL) {
      chunkHidden(event.getLevel(), new ChunkPos(event.getChunkPos()));
    }
  }

  private void chunkHidden(LevelAccessor level, ChunkPos chunk) {
    LevelPerception perception = LevelPerception.of(level);
    if (perception != null) {
      perception.chunkHidden(chunk.x, chunk.z);
    }
  }

  private void gameEvent(VanillaGameEvent event) {
    LevelPerception perception = LevelPerception.of(event.getLevel());
    if (perception != null) {
      GameEvent what = event.getVanillaEvent();
      perception
          .sounds()
          .add(
              SoundType.of(what),
              event.getEventPosition(),
              what.getNotificationRadius(),
              event.getCause(),
              event.getContext().affectedState(),
              null);
    }
  }

  private void played(PlayLevelSoundEvent event, Vec3 position, @Nullable Entity cause) {
    LevelPerception perception = LevelPerception.of(event.getLevel());
    if (perception != null
        && event.getSound() != null
        && !runtime.config().values().sound().soundRanges().isEmpty()) {
      perception
          .sounds()
          .add(
              SoundType.played(event.getSound().value().getLocation()),
              position,
              0,
              cause,
              null,
              null);
    }
  }

  private void hurt(LivingHurtEvent event) {
    LevelPerception perception = LevelPerception.of(event.getEntity().level());
    if (perception != null
        && event.getEntity() instanceof Mob victim
        && event.getSource().getEntity() instanceof LivingEntity attacker
        && attacker.level() == victim.level()) {
      perception.hurt(victim, attacker);
    }
  }

  private void died(LivingDeathEvent event) {
    ServerPerception server = runtime.server();
    if (server != null && !event.getEntity().level().isClientSide()) {
      server.died(event.getEntity());
    }
  }
}
