package de.maxhenkel.voicechat.api;

public interface VoicechatConnection {
  /** Null outside a group. */
  Group getGroup();

  ServerPlayer getPlayer();
}
