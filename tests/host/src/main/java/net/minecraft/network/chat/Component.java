package net.minecraft.network.chat;

import aperioculos.host.Srg;

public interface Component {
  @Srg("m_237113_")
  static MutableComponent literal(String text) {
    return new MutableComponent(text);
  }

  @Srg("m_7383_")
  Style getStyle();

  default String getString() {
    return toString();
  }

  /** As a client shows it that does not know the key. */
  @Srg("m_264568_")
  static MutableComponent translatableWithFallback(String key, String fallback) {
    return literal(fallback);
  }
}
