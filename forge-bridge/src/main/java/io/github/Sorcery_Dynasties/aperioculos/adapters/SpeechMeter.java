package io.github.Sorcery_Dynasties.aperioculos.adapters;

import de.maxhenkel.voicechat.api.opus.OpusDecoder;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.player.Player;

/** Turns one player's speech into noises. Of the audio it keeps only how far it would carry. */
final class SpeechMeter {
  private static final ResourceLocation VOICE = new ResourceLocation("voicechat", "voice");
  private static final ResourceLocation WHISPER = new ResourceLocation("voicechat", "whisper");

  /** A frame is 20 ms. Each noise adds awareness, so they come about as often as steps. */
  private static final int FRAMES_PER_NOISE = 20;

  /** Where the mod's own voice activation starts by default, in dB of full scale. */
  private static final double SILENT_LEVEL = -50;

  private static final double SHOUT_LEVEL = -10;
  private static final double SHOUT_RANGE = 32;
  private static final double WHISPER_FACTOR = 0.5;

  private record Peak(Player speaker, ResourceLocation id, double range) {}

  private final OpusDecoder decoder;
  private int frames;
  @Nullable private Peak peak;

  SpeechMeter(OpusDecoder decoder) {
    this.decoder = decoder;
  }

  void add(Player speaker, byte[] frame, boolean whispering) {
    double range = range(decoder.decode(frame)) * (whispering ? WHISPER_FACTOR : 1);
    if (range > (peak == null ? 0 : peak.range())) {
      peak = new Peak(speaker, whispering ? WHISPER : VOICE, range);
    }
    if (++frames == FRAMES_PER_NOISE) {
      report();
    }
  }

  void close() {
    decoder.close();
    report();
  }

  private void report() {
    if (peak != null) {
      Player speaker = peak.speaker();
      AperiOculosAPI.reportNoise(
          speaker.level(), speaker.position(), peak.id(), peak.range(), speaker);
    }
    frames = 0;
    peak = null;
  }

  private static double range(short[] samples) {
    double energy = 0;
    for (short sample : samples) {
      energy += sample * sample;
    }
    double amplitude = Math.sqrt(energy / Math.max(samples.length, 1)) / Short.MAX_VALUE;
    double level = Mth.clamp(20 * Math.log10(amplitude), SILENT_LEVEL, SHOUT_LEVEL);
    return SHOUT_RANGE * (level - SILENT_LEVEL) / (SHOUT_LEVEL - SILENT_LEVEL);
  }
}
