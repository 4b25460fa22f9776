package de.maxhenkel.voicechat.api;

public interface ServerPlayer {
  /** The game's own object. */
  Object getPlayer();
}
