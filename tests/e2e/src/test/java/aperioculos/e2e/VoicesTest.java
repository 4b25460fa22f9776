package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import de.maxhenkel.voicechat.api.Group;
import de.maxhenkel.voicechat.api.ServerPlayer;
import de.maxhenkel.voicechat.api.VoicechatConnection;
import de.maxhenkel.voicechat.api.events.Event;
import de.maxhenkel.voicechat.api.events.EventRegistration;
import de.maxhenkel.voicechat.api.events.MicrophonePacketEvent;
import de.maxhenkel.voicechat.api.events.PlayerDisconnectedEvent;
import de.maxhenkel.voicechat.api.opus.OpusDecoder;
import de.maxhenkel.voicechat.api.packets.MicrophonePacket;
import io.github.Sorcery_Dynasties.aperioculos.adapters.VoiceChatPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minecraft.world.entity.player.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The voice adapter, with this class in the place of Simple Voice Chat. */
class VoicesTest extends Field implements EventRegistration {
  private static final byte DAMAGED = 1;
  private static final byte UNLINKABLE = 2;

  private final List<Consumer<Event>> listeners = new ArrayList<>();
  private Player speaker;
  private Group group;
  private int openDecoders;

  /** A frame is one byte: the level of a square wave, in dB of full scale. */
  private final class Decoder implements OpusDecoder {
    Decoder() {
      openDecoders++;
    }

    @Override
    public short[] decode(byte[] frame) {
      if (frame[0] == DAMAGED) {
        throw new IllegalStateException("corrupted stream");
      } else if (frame[0] == UNLINKABLE) {
        throw new UnsatisfiedLinkError("no opus");
      }
      short[] samples = new short[960];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = (short) (Math.pow(10, frame[0] / 20.0) * (i % 2 == 0 ? 32767 : -32767));
      }
      return samples;
    }

    @Override
    public void close() {
      openDecoders--;
    }
  }

  private record Frame(byte[] getOpusEncodedData, boolean isWhispering)
      implements MicrophonePacket {}

  private record Sender(ServerPlayer getPlayer, Group getGroup) implements VoicechatConnection {}

  private record Spoke(MicrophonePacket getPacket, VoicechatConnection getSenderConnection)
      implements MicrophonePacketEvent {}

  @Override
  public <T extends Event> void registerEvent(Class<T> type, Consumer<T> listener, int priority) {
    listeners.add(
        event -> {
          if (type.isInstance(event)) {
            listener.accept(type.cast(event));
          }
        });
  }

  @BeforeEach
  void start() {
    boot();
    mob("zombie");
    speaker = playerAt(2);
    var plugin = new VoiceChatPlugin();
    plugin.initialize(Decoder::new);
    plugin.registerEvents(this);
  }

  /** Away from the server thread, as in the mod. */
  private void dispatch(Event event) {
    CompletableFuture.runAsync(() -> listeners.forEach(listener -> listener.accept(event))).join();
  }

  private void send(boolean whispering, byte... frame) {
    dispatch(new Spoke(new Frame(frame, whispering), new Sender(() -> speaker, group)));
  }

  private List<String> say(boolean whispering, int... levels) {
    for (int level : levels) {
      send(whispering, (byte) level);
    }
    send(false);
    return noises();
  }

  private List<String> noises() {
    hearers();
    assertThat(heard).allMatch(event -> event.getSourceEntity() == speaker);
    return heard.stream()
        .map(event -> event.getSoundId() + " " + Math.round(event.getEffectiveRange()))
        .toList();
  }

  @Test
  void aVoiceCarriesByItsLoudestMoment() {
    assertThat(say(false, -40, -30, -45)).containsExactly("voicechat:voice 16");
    assertThat(say(false, -10)).containsExactly("voicechat:voice 32");
    assertThat(say(false, 0)).containsExactly("voicechat:voice 32");
  }

  @Test
  void aWhisperCarriesHalfAsFar() {
    assertThat(say(true, -30)).containsExactly("voicechat:whisper 8");
  }

  @Test
  void anOpenMicrophoneInAQuietRoomIsSilent() {
    speaker = playerAt(0);
    assertThat(say(false, -55, -127)).isEmpty();
  }

  @Test
  void twoSecondsOfSpeechAreFiveNoises() {
    for (int frame = 0; frame < 100; frame++) {
      send(false, (byte) (frame < 20 ? -10 : -30));
    }
    assertThat(noises()).hasSize(5).containsOnlyOnce("voicechat:voice 32");
  }

  @Test
  void onlyAnOpenGroupIsOverheard() {
    group = () -> Group.Type.NORMAL;
    assertThat(say(false, -30)).isEmpty();
    group = () -> Group.Type.OPEN;
    assertThat(say(false, -30)).hasSize(1);
  }

  @Test
  void aDecoderLastsOnlyUntilItsSpeakerStopsOrLeaves() {
    say(false, -30, -30);
    assertThat(openDecoders).isZero();
    send(false, (byte) -30);
    assertThat(openDecoders).isOne();
    dispatch((PlayerDisconnectedEvent) speaker::getUUID);
    assertThat(openDecoders).isZero();
  }

  @Test
  void damagedFramesCostOnlyThemselves() {
    assertThat(say(false, DAMAGED, -30, DAMAGED)).containsExactly("voicechat:voice 16");
    assertThat(server.log()).filteredOn(line -> line.contains("adapter for voicechat")).hasSize(1);
  }

  @Test
  void aChangedModTurnsTheAdapterOff() {
    assertThat(say(false, UNLINKABLE, UNLINKABLE, -30)).isEmpty();
    assertThat(server.log()).filteredOn(line -> line.contains("voicechat is unknown")).hasSize(1);
  }
}
