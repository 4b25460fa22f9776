package net.minecraft.network.chat;

import aperioculos.host.Srg;
import java.util.function.UnaryOperator;
import net.minecraft.ChatFormatting;

/** One run of text, without siblings. */
public class MutableComponent implements Component {
  private final String text;
  private Style style = Style.EMPTY;

  MutableComponent(String text) {
    this.text = text;
  }

  @Override
  public Style getStyle() {
    return style;
  }

  @Srg("m_130940_")
  public MutableComponent withStyle(ChatFormatting colour) {
    return withStyle(old -> old.withColor(colour.getColor()));
  }

  @Srg("m_130938_")
  public MutableComponent withStyle(UnaryOperator<Style> change) {
    style = change.apply(style);
    return this;
  }

  @Override
  public String toString() {
    return text;
  }
}
