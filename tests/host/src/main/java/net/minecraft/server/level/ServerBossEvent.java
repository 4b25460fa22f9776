package net.minecraft.server.level;

import aperioculos.host.Srg;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.world.BossEvent;

/** Sends nothing: a test asks which bars a player has on screen. */
public class ServerBossEvent extends BossEvent {
  private boolean visible = true;

  public ServerBossEvent(Component name, BossBarColor colour, BossBarOverlay overlay) {
    super(UUID.randomUUID(), name, colour, overlay);
  }

  @Srg("m_6543_")
  public void addPlayer(ServerPlayer player) {
    player.bossBars().add(this);
  }

  @Srg("m_6539_")
  public void removePlayer(ServerPlayer player) {
    player.bossBars().remove(this);
  }

  @Srg("m_8323_")
  public boolean isVisible() {
    return visible;
  }

  @Srg("m_8321_")
  public void setVisible(boolean visible) {
    this.visible = visible;
  }
}
