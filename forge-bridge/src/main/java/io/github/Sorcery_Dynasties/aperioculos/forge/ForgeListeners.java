package io.github.Sorcery_Dynasties.aperioculos.forge;

import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerPerception;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.server.level.ChunkLevel;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.PlayLevelSoundEvent;
import net.minecraftforge.event.TagsUpdatedEvent;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.event.entity.living.LivingDeathEvent;
import net.minecraftforge.event.entity.living.LivingHurtEvent;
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

  private ForgeListeners() {}

  public static void register(IEventBus modBus, IEventBus bus) {
    // So that a client's first launch leaves a config file to edit.
    listen(
        modBus,
        EventPriority.NORMAL,
        FMLCommonSetupEvent.class,
        event -> ActiveConfig.startIfNeeded());
    listen(
        bus,
        EventPriority.HIGHEST,
        ServerAboutToStartEvent.class,
        event -> ServerPerception.start(event.getServer()));
    listen(bus, EventPriority.HIGHEST, ServerStoppedEvent.class, event -> ServerPerception.stop());
    listen(bus, EventPriority.HIGHEST, LevelEvent.Load.class, ForgeListeners::levelLoaded);
    listen(bus, EventPriority.LOWEST, LevelEvent.Unload.class, ForgeListeners::levelUnloaded);
    listen(bus, EventPriority.NORMAL, TickEvent.ServerTickEvent.class, ForgeListeners::ticked);
    listen(bus, EventPriority.HIGHEST, TagsUpdatedEvent.class, ForgeListeners::tagsUpdated);
    listen(
        bus,
        EventPriority.HIGHEST,
        ChunkTicketLevelUpdatedEvent.class,
        ForgeListeners::ticketChanged);
    listen(
        bus,
        EventPriority.LOWEST,
        ChunkEvent.Unload.class,
        event -> chunkHidden(event.getLevel(), event.getChunk().getPos()));
    // Last, so that what another mod cancels has not happened.
    listen(bus, EventPriority.LOWEST, VanillaGameEvent.class, ForgeListeners::gameEvent);
    listen(
        bus,
        EventPriority.LOWEST,
        PlayLevelSoundEvent.AtPosition.class,
        event -> played(event, event.getPosition(), null));
    listen(
        bus,
        EventPriority.LOWEST,
        PlayLevelSoundEvent.AtEntity.class,
        event -> played(event, event.getEntity().position(), event.getEntity()));
    listen(bus, EventPriority.LOWEST, LivingHurtEvent.class, ForgeListeners::hurt);
    listen(bus, EventPriority.LOWEST, LivingDeathEvent.class, ForgeListeners::died);
  }

  private static <T extends Event> void listen(
      IEventBus bus, EventPriority priority, Class<T> type, Consumer<T> listener) {
    bus.addListener(priority, false, type, listener);
  }

  private static void levelLoaded(LevelEvent.Load event) {
    ServerPerception server = ServerPerception.current();
    if (server != null && event.getLevel() instanceof ServerLevel level) {
      server.load(level);
    }
  }

  private static void levelUnloaded(LevelEvent.Unload event) {
    ServerPerception server = ServerPerception.current();
    if (server != null && event.getLevel() instanceof ServerLevel level) {
      server.unload(level);
    }
  }

  private static void ticked(TickEvent.ServerTickEvent event) {
    ServerPerception server = ServerPerception.current();
    if (server != null && event.phase == TickEvent.Phase.END) {
      server.tick();
    }
  }

  private static void tagsUpdated(TagsUpdatedEvent event) {
    ActiveConfig.tagsChanged();
    ServerPerception server = ServerPerception.current();
    if (server != null && event.getUpdateCause() == TagsUpdatedEvent.UpdateCause.SERVER_DATA_LOAD) {
      server.tagsChanged();
    }
  }

  /** A chunk stops counting as loaded long before it is unloaded. */
  private static void ticketChanged(ChunkTicketLevelUpdatedEvent event) {
    if (event.getOldTicketLevel() <= LAST_LOADED_TICKET_LEVEL
        && event.getNewTicketLevel() > LAST_LOADED_TICKET_LEVEL) {
      chunkHidden(event.getLevel(), new ChunkPos(event.getChunkPos()));
    }
  }

  private static void chunkHidden(LevelAccessor level, ChunkPos chunk) {
    LevelPerception perception = LevelPerception.of(level);
    if (perception != null) {
      perception.chunkHidden(chunk.x, chunk.z);
    }
  }

  private static void gameEvent(VanillaGameEvent event) {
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

  private static void played(PlayLevelSoundEvent event, Vec3 position, @Nullable Entity cause) {
    LevelPerception perception = LevelPerception.of(event.getLevel());
    if (perception != null
        && event.getSound() != null
        && !ActiveConfig.settings().values().sound().soundRanges().isEmpty()) {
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

  private static void hurt(LivingHurtEvent event) {
    LevelPerception perception = LevelPerception.of(event.getEntity().level());
    if (perception != null
        && event.getEntity() instanceof Mob victim
        && event.getSource().getEntity() instanceof LivingEntity attacker
        && attacker.level() == victim.level()) {
      perception.hurt(victim, attacker);
    }
  }

  private static void died(LivingDeathEvent event) {
    ServerPerception server = ServerPerception.current();
    if (server != null && !event.getEntity().level().isClientSide()) {
      server.died(event.getEntity());
    }
  }
}
