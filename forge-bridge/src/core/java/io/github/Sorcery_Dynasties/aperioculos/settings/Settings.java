package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.bodies.Kind;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** One valid config. Any thread may use it. */
public final class Settings {
  private static final int MAX_CACHED_KINDS = 16_384;

  private final byte[] text;
  private final Values values;
  private final Function<Kind, Traits> rules;
  private final Map<Kind, Traits> traits = new ConcurrentHashMap<>();
  private final BiPredicate<Kind, Kind> watchRule;
  private final Map<KindPair, Boolean> watches = new ConcurrentHashMap<>();

  private record KindPair(Kind observer, Kind target) {}

  /** {@code rules} throws IllegalArgumentException for a kind whose profile is not valid. */
  public Settings(
      byte[] text, Values values, Function<Kind, Traits> rules, BiPredicate<Kind, Kind> watchRule) {
    this.text = text;
    this.values = values;
    this.rules = rules;
    this.watchRule = watchRule;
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

  /** Whether scans look for the target's kind, and so raise the observer's awareness of it. */
  public boolean watches(Kind observer, Kind target) {
    if (watches.size() >= MAX_CACHED_KINDS) {
      watches.clear();
    }
    return watches.computeIfAbsent(
        new KindPair(observer, target), pair -> watchRule.test(pair.observer(), pair.target()));
  }

  public void tagsChanged() {
    watches.clear();
    traits.clear();
  }
}
