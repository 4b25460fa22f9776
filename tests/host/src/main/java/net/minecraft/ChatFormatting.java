package net.minecraft;

import aperioculos.host.Srg;

public enum ChatFormatting {
  DARK_RED(0xAA0000),
  GOLD(0xFFAA00),
  GRAY(0xAAAAAA),
  GREEN(0x55FF55),
  AQUA(0x55FFFF),
  RED(0xFF5555),
  YELLOW(0xFFFF55),
  WHITE(0xFFFFFF);

  private final int rgb;

  ChatFormatting(int rgb) {
    this.rgb = rgb;
  }

  @Srg("m_126665_")
  public Integer getColor() {
    return rgb;
  }
}
