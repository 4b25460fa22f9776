package net.minecraft.locale;

import aperioculos.host.Srg;
import java.io.InputStream;
import java.util.function.BiConsumer;

public abstract class Language {
  @Srg("m_128108_")
  public static void loadFromJson(InputStream file, BiConsumer<String, String> texts) {
    throw new UnsupportedOperationException("The host has no language files");
  }
}
