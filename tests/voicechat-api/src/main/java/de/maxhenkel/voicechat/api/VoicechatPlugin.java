package de.maxhenkel.voicechat.api;

import de.maxhenkel.voicechat.api.events.EventRegistration;

public interface VoicechatPlugin {
  String getPluginId();

  void initialize(VoicechatApi api);

  void registerEvents(EventRegistration events);
}
