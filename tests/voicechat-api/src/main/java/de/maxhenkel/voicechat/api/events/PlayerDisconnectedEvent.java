package de.maxhenkel.voicechat.api.events;

import java.util.UUID;

public interface PlayerDisconnectedEvent extends Event {
  UUID getPlayerUuid();
}
