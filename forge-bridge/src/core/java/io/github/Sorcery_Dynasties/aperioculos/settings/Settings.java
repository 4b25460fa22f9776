package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** One valid config. Any thread may use it. */
public final class Settings {
  private static final int MAX_CACHED_KINDS = 16_384;

  private final byte[] text;
  private final ConfigValues values;
  private final Conditions conditions;
  private final Function<ConfigSubject, EntityTraits> rules;
  private final Map<ConfigSubject, EntityTraits> traits = new ConcurrentHashMap<>();
  private final BiPredicate<ConfigSubject, ConfigSubject> watchRule;
  private final Map<KindPair, Boolean> watches = new ConcurrentHashMap<>();

  private record KindPair(ConfigSubject observer, ConfigSubject target) {}

  /** {@code rules} throws IllegalArgumentException for a kind whose profile is not valid. */
  public Settings(
      byte[] text,
      ConfigValues values,
      Conditions conditions,
      Function<ConfigSubject, EntityTraits> rules,
      BiPredicate<ConfigSubject, ConfigSubject> watchRule) {
    this.text = text;
    this.values = values;
    this.conditions = conditions;
    this.rules = rules;
    this.watchRule = watchRule;
  }

  /** The file's bytes, which must not be changed. */
  public byte[] text() {
    return text;
  }

  public ConfigValues values() {
    return values;
  }

  public Conditions conditions() {
    return conditions;
  }

  public EntityTraits traits(ConfigSubject kind) {
    EntityTraits known = traits.get(kind);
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
  public boolean watches(ConfigSubject observer, ConfigSubject target) {
    if (watches.size() >= MAX_CACHED_KINDS) {
      watches.clear();
    }
    return watches.computeIfAbsent(
        new KindPair(observer, target), pair -> watchRule.test(pair.observer(), pair.target()));
  }

  public void tagsChanged() {
    conditions.tagsChanged();
    watches.clear();
    traits.clear();
  }
}
