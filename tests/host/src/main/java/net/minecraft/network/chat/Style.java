package net.minecraft.network.chat;

import aperioculos.host.Srg;

/** Only a colour. */
public class Style {
  @Srg("f_131099_")
  public static final Style EMPTY = new Style(null);

  private final TextColor colour;

  private Style(TextColor colour) {
    this.colour = colour;
  }

  @Srg("m_131135_")
  public TextColor getColor() {
    return colour;
  }

  @Srg("m_178520_")
  public Style withColor(int rgb) {
    return new Style(new TextColor(rgb));
  }
}
