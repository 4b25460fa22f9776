package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** One valid config. Any thread may use it. */
public final class Settings {
  private static final int MAX_CACHED_KINDS = 16_384;

  private final byte[] text;
  private final Values values;
  private final Function<Kind, Traits> rules;
  private final Map<Kind, Traits> traits = new ConcurrentHashMap<>();

  /** {@code rules} throws IllegalArgumentException for a kind whose profile is not valid. */
  public Settings(byte[] text, Values values, Function<Kind, Traits> rules) {
    this.text = text;
    this.values = values;
    this.rules = rules;
  }

  /** The file's bytes, which must not be changed. */
  public byte[] text() {
    return text;
  }

  public Values values() {
    return values;
  }

  public Traits traits(Kind kind) {
    Traits known = traits.get(kind);
    if (known == null) {
      if (traits.size() >= MAX_CACHED_KINDS) {
        traits.clear();
      }
      known = rules.apply(kind);
      traits.put(kind, known);
    }
    return known;
  }

  public void tagsChanged() {
    traits.clear();
  }
}
