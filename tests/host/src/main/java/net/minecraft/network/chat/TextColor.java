package net.minecraft.network.chat;

import aperioculos.host.Srg;

public final class TextColor {
  private final int rgb;

  TextColor(int rgb) {
    this.rgb = rgb;
  }

  @Srg("m_131265_")
  public int getValue() {
    return rgb;
  }
}
