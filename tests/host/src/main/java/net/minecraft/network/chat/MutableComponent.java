package net.minecraft.network.chat;

import aperioculos.host.Srg;
import java.util.function.UnaryOperator;
import net.minecraft.ChatFormatting;

/** One run of text, without siblings: what is appended takes its style. */
public class MutableComponent implements Component {
  private String text;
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

  @Srg("m_130946_")
  public MutableComponent append(String more) {
    text += more;
    return this;
  }

  @Srg("m_7220_")
  public MutableComponent append(Component more) {
    return append(more.getString());
  }
}
