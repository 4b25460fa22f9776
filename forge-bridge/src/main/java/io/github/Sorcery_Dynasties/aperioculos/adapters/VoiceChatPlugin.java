package io.github.Sorcery_Dynasties.aperioculos.adapters;

import de.maxhenkel.voicechat.api.ForgeVoicechatPlugin;
import de.maxhenkel.voicechat.api.Group;
import de.maxhenkel.voicechat.api.VoicechatApi;
import de.maxhenkel.voicechat.api.VoicechatConnection;
import de.maxhenkel.voicechat.api.VoicechatPlugin;
import de.maxhenkel.voicechat.api.events.EventRegistration;
import de.maxhenkel.voicechat.api.events.MicrophonePacketEvent;
import de.maxhenkel.voicechat.api.events.PlayerDisconnectedEvent;
import de.maxhenkel.voicechat.api.packets.MicrophonePacket;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.minecraft.world.entity.player.Player;

/**
 * Simple Voice Chat finds this class by its annotation, and calls it on its own threads. Nothing
 * else may name it, as it cannot be loaded without that mod.
 */
@ForgeVoicechatPlugin
public final class VoiceChatPlugin implements VoicechatPlugin {
  /** Last, so that speech which another plugin cancels makes no noise. */
  private static final int PRIORITY = Integer.MIN_VALUE;

  private final Adapter adapter = new Adapter("voicechat");
  private final Map<UUID, SpeechMeter> speakers = new HashMap<>();
  private VoicechatApi api;

  @Override
  public String getPluginId() {
    return Platform.MOD_ID;
  }

  @Override
  public void initialize(VoicechatApi voicechat) {
    api = voicechat;
  }

  @Override
  public void registerEvents(EventRegistration events) {
    adapter.run(
        () -> {
          events.registerEvent(
              MicrophonePacketEvent.class, event -> adapter.run(() -> spoke(event)), PRIORITY);
          events.registerEvent(
              PlayerDisconnectedEvent.class,
              event -> adapter.run(() -> stopped(event.getPlayerUuid())),
              PRIORITY);
        });
  }

  private synchronized void spoke(MicrophonePacketEvent event) {
    VoicechatConnection sender = event.getSenderConnection();
    if (sender == null) {
      return;
    }
    var player = (Player) sender.getPlayer().getPlayer();
    MicrophonePacket packet = event.getPacket();
    byte[] frame = packet.getOpusEncodedData();
    Group group = sender.getGroup();
    // An empty packet ends the speech. Bystanders hear a group only if it is open.
    if (frame.length == 0 || group != null && group.getType() != Group.Type.OPEN) {
      stopped(player.getUUID());
    } else {
      speakers
          .computeIfAbsent(player.getUUID(), id -> new SpeechMeter(api.createDecoder()))
          .add(player, frame, packet.isWhispering());
    }
  }

  private synchronized void stopped(UUID speaker) {
    SpeechMeter meter = speakers.remove(speaker);
    if (meter != null) {
      meter.close();
    }
  }
}
