package net.minecraft.locale;

import aperioculos.host.Srg;
import java.util.Map;

public abstract class Language {
  @Srg("m_128107_")
  public static Language getInstance() {
    throw new UnsupportedOperationException("The host has no language files");
  }

  @Srg("m_118919_")
  public abstract String getOrDefault(String key, String fallback);

  public Map<String, String> getLanguageData() {
    return Map.of();
  }
}
