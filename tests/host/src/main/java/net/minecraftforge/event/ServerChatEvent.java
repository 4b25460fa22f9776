package net.minecraftforge.event;

import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraftforge.eventbus.api.Cancelable;
import net.minecraftforge.eventbus.api.Event;

@Cancelable
public class ServerChatEvent extends Event {
  private final ServerPlayer player;
  private final String rawText;

  public ServerChatEvent(ServerPlayer player, String rawText, Component message) {
    this.player = player;
    this.rawText = rawText;
  }

  public ServerPlayer getPlayer() {
    return player;
  }

  public String getRawText() {
    return rawText;
  }
}
