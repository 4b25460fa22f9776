package net.minecraft.server;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.LevelStore;
import com.mojang.authlib.GameProfile;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import net.minecraft.commands.Commands;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.level.ChunkLevel;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.players.PlayerList;
import net.minecraft.util.thread.BlockableEventLoop;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.TagsUpdatedEvent;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.level.LevelEvent;
import net.minecraftforge.event.server.ServerAboutToStartEvent;
import net.minecraftforge.event.server.ServerStartedEvent;
import net.minecraftforge.event.server.ServerStartingEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;
import net.minecraftforge.event.server.ServerStoppingEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.LogicalSide;
import net.minecraftforge.server.ServerLifecycleHooks;

public class MinecraftServer extends BlockableEventLoop<Runnable> {
  private final Commands commands = new Commands();
  private final Thread thread = Thread.currentThread();
  private final Map<ResourceKey<Level>, ServerLevel> levels = new LinkedHashMap<>();
  private final PlayerList players = new PlayerList(this);
  private int ticks;

  /** The calling thread becomes the server thread. */
  @HostOnly
  public MinecraftServer() {}

  @Override
  public Thread getRunningThread() {
    return thread;
  }

  @Srg("m_129921_")
  public int getTickCount() {
    return ticks;
  }

  @Srg("m_129892_")
  public Commands getCommands() {
    return commands;
  }

  @Srg("m_6846_")
  public PlayerList getPlayerList() {
    return players;
  }

  /** The host is a dedicated server. */
  @Srg("m_7779_")
  public boolean isSingleplayerOwner(GameProfile player) {
    return false;
  }

  @Srg("m_129785_")
  public Iterable<ServerLevel> getAllLevels() {
    return levels.values();
  }

  @Srg("m_129880_")
  public ServerLevel getLevel(ResourceKey<Level> dimension) {
    return levels.get(dimension);
  }

  @Srg("m_129783_")
  public final ServerLevel overworld() {
    return getLevel(Level.OVERWORLD);
  }

  /** Starts the server with one level for each store, and with all stored chunks ticking. */
  @HostOnly
  public void start(Map<ResourceKey<Level>, LevelStore> stores) {
    post(new TagsUpdatedEvent());
    ServerLifecycleHooks.setCurrentServer(this);
    post(new ServerAboutToStartEvent(this));
    stores.forEach(
        (dimension, store) -> {
          var level = new ServerLevel(this, dimension, store);
          levels.put(dimension, level);
          post(new LevelEvent.Load(level));
          store.positions().stream()
              .sorted(Comparator.comparingLong(ChunkPos::toLong))
              .forEach(
                  pos ->
                      level
                          .getChunkSource()
                          .setTicketLevel(
                              pos, ChunkLevel.byStatus(FullChunkStatus.ENTITY_TICKING)));
        });
    post(new ServerStartingEvent(this));
    post(new ServerStartedEvent(this));
  }

  @Srg("m_5705_")
  public void tickServer(BooleanSupplier hasTime) {
    runAllTasks();
    post(new TickEvent.ServerTickEvent(TickEvent.Phase.START, hasTime, this));
    ticks++;
    for (ServerLevel level : levels.values()) {
      post(new TickEvent.LevelTickEvent(LogicalSide.SERVER, TickEvent.Phase.START, level, hasTime));
      level.tick(hasTime);
      post(new TickEvent.LevelTickEvent(LogicalSide.SERVER, TickEvent.Phase.END, level, hasTime));
    }
    players.getPlayers().forEach(ServerPlayer::doTick);
    post(new TickEvent.ServerTickEvent(TickEvent.Phase.END, hasTime, this));
  }

  /** Saves and stops. After a crash, mods get no warning that the server is stopping. */
  @HostOnly
  public void stop(boolean crashed) {
    try {
      if (!crashed) {
        post(new ServerStoppingEvent(this));
      }
      players.getPlayers().forEach(players::remove);
      levels.values().forEach(level -> level.getChunkSource().unloadAll());
      levels.values().forEach(level -> post(new LevelEvent.Unload(level)));
    } finally {
      post(new ServerStoppedEvent(this));
      ServerLifecycleHooks.setCurrentServer(null);
    }
  }

  private static void post(Event event) {
    MinecraftForge.EVENT_BUS.post(event);
  }
}
