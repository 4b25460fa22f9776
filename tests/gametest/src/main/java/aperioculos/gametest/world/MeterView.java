package aperioculos.gametest.world;

import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.contents.TranslatableContents;
import net.minecraft.network.protocol.game.ClientboundBossEventPacket;
import net.minecraft.world.BossEvent;

/** The stealth meter as an unmodded client shows it, going by the packets that it has been sent. */
public final class MeterView implements ClientboundBossEventPacket.Handler {
  private static final String KEY_PREFIX = "aperioculos_instincts.";

  @Nullable private UUID meter;
  private String label = "";
  private float fill;

  /** Empty while there is no bar. */
  public String label() {
    return label;
  }

  public float fill() {
    return fill;
  }

  @Override
  public void add(
      UUID id,
      Component name,
      float progress,
      BossEvent.BossBarColor colour,
      BossEvent.BossBarOverlay overlay,
      boolean darkens,
      boolean playsMusic,
      boolean makesFog) {
    if (name.getContents() instanceof TranslatableContents text
        && text.getKey().startsWith(KEY_PREFIX)) {
      meter = id;
    }
    updateName(id, name);
    updateProgress(id, progress);
  }

  @Override
  public void remove(UUID id) {
    if (id.equals(meter)) {
      label = "";
      fill = 0;
    }
  }

  @Override
  public void updateProgress(UUID id, float progress) {
    if (id.equals(meter)) {
      fill = progress;
    }
  }

  @Override
  public void updateName(UUID id, Component name) {
    if (id.equals(meter)) {
      label = name.getString();
    }
  }
}
