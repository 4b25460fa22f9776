package io.github.Sorcery_Dynasties.instincts.meter;

import io.github.Sorcery_Dynasties.instincts.config.Settings;
import io.github.Sorcery_Dynasties.instincts.decision.Exposure;
import io.github.Sorcery_Dynasties.instincts.decision.MeterReading;
import java.util.Locale;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerBossEvent;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.BossEvent;

/** One player's bar and sound, in packets that every client knows. */
final class Meter {
  private static final float PITCH = 0.7F;

  private final ServerPlayer player;
  private final MeterReading reading = new MeterReading();
  private final ServerBossEvent bar =
      new ServerBossEvent(
          label(Exposure.HIDDEN), colour(Exposure.HIDDEN), BossEvent.BossBarOverlay.PROGRESS);

  Meter(ServerPlayer player) {
    this.player = player;
    bar.setVisible(false);
    bar.addPlayer(player);
  }

  void update(Exposure exposure, double awareness, Settings settings, long now) {
    if (reading.update(exposure, awareness, now) && Preference.SOUND.isOn(player)) {
      settings.discoverySound().map(ResourceLocation::tryParse).ifPresent(this::play);
    }
    // The bar sends only what has changed.
    bar.setName(label(reading.exposure()));
    bar.setColor(colour(reading.exposure()));
    bar.setProgress((float) reading.fill());
    bar.setVisible(
        settings.meterEnabled() && reading.isVisible(now) && Preference.METER.isOn(player));
  }

  void close() {
    bar.removePlayer(player);
  }

  private void play(ResourceLocation sound) {
    player.playNotifySound(
        SoundEvent.createVariableRangeEvent(sound), SoundSource.HOSTILE, 1, PITCH);
  }

  /** A client without the jar shows the English, unless a resource pack has the key. */
  private static Component label(Exposure exposure) {
    String english =
        switch (exposure) {
          case HIDDEN -> "Hidden";
          case SUSPECTED -> "Suspected";
          case SEARCHED_FOR -> "Searched for";
          case SEEN -> "Seen";
        };
    String key = "aperioculos_instincts.meter." + exposure.name().toLowerCase(Locale.ROOT);
    return Component.translatableWithFallback(key, english);
  }

  private static BossEvent.BossBarColor colour(Exposure exposure) {
    return switch (exposure) {
      case HIDDEN -> BossEvent.BossBarColor.WHITE;
      case SUSPECTED -> BossEvent.BossBarColor.YELLOW;
      case SEARCHED_FOR -> BossEvent.BossBarColor.PURPLE;
      case SEEN -> BossEvent.BossBarColor.RED;
    };
  }
}
