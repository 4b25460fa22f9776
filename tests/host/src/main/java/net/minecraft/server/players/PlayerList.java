package net.minecraft.server.players;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.player.PlayerEvent;

public class PlayerList {
  /** By name. */
  @HostOnly public final Set<String> operators = new HashSet<>();

  private final MinecraftServer server;
  private final List<ServerPlayer> players = new CopyOnWriteArrayList<>();

  @HostOnly
  public PlayerList(MinecraftServer server) {
    this.server = server;
  }

  @Srg("m_11259_")
  public ServerPlayer getPlayer(UUID id) {
    return players.stream().filter(player -> player.getUUID().equals(id)).findAny().orElse(null);
  }

  @Srg("m_11314_")
  public List<ServerPlayer> getPlayers() {
    return Collections.unmodifiableList(players);
  }

  @HostOnly
  public void join(ServerPlayer player) {
    players.add(player);
    player.serverLevel().addFreshEntity(player);
    MinecraftForge.EVENT_BUS.post(new PlayerEvent.PlayerLoggedInEvent(player));
  }

  @Srg("m_11286_")
  public void remove(ServerPlayer player) {
    MinecraftForge.EVENT_BUS.post(new PlayerEvent.PlayerLoggedOutEvent(player));
    players.remove(player);
    player.remove(Entity.RemovalReason.UNLOADED_WITH_PLAYER);
  }

  /** A new object with the old id, in the overworld at the old one's position. */
  @Srg("m_11236_")
  public ServerPlayer respawn(ServerPlayer old, boolean fromTheEnd) {
    players.remove(old);
    old.remove(Entity.RemovalReason.DISCARDED);
    var player = new ServerPlayer(server, server.overworld(), old.getGameProfile());
    player.restoreFrom(old, fromTheEnd);
    player.setId(old.getId());
    player.moveTo(old.getX(), old.getY(), old.getZ(), old.getYRot(), 0);
    player.serverLevel().addFreshEntity(player);
    players.add(player);
    MinecraftForge.EVENT_BUS.post(new PlayerEvent.PlayerRespawnEvent(player, fromTheEnd));
    return player;
  }

  @Srg("m_240416_")
  public void broadcastSystemMessage(Component message, boolean onActionBar) {
    getPlayers().forEach(player -> player.displayClientMessage(message, onActionBar));
  }
}
