package io.github.Sorcery_Dynasties.aperioculos.api;

import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Overrides for one entity, with the keys and ranges of a {@code [[profile]]} in the config. What
 * is left out stays as the config has it. Build a few and share them: a level holds at most 16,384
 * different pairs of entity type and profile.
 *
 * @see AperiOculosAPI#setProfile
 */
public final class PerceptionProfile {
  private final String toml;

  PerceptionProfile(String toml) {
    this.toml = toml;
  }

  /** Starts a profile with the name that {@code /aperioculos explain} shows. */
  public static Builder named(String name) {
    return new Builder().set("name", Json.text(name));
  }

  /** The profile as the lines of a {@code [[profile]]} table. */
  @Override
  public String toString() {
    return toml;
  }

  /** Profiles are equal if they give the same keys and values in the same order. */
  @Override
  public boolean equals(Object other) {
    return other instanceof PerceptionProfile profile && toml.equals(profile.toml);
  }

  @Override
  public int hashCode() {
    return toml.hashCode();
  }

  /** Collects the overrides. */
  public static final class Builder {
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final List<String> cones = new ArrayList<>();

    private Builder() {}

    /**
     * Adds a cone, in blocks and degrees. The cones replace the entity's range and field of view.
     */
    public Builder cone(double near, double far, double halfAngle) {
      cones.add(
          "{ near = %s, far = %s, halfAngle = %s }"
              .formatted(number(near), number(far), number(halfAngle)));
      return set("cones", cones.toString());
    }

    /** Adds a cone whose {@code halfAngle} counts only sideways. */
    public Builder cone(double near, double far, double halfAngle, double verticalHalfAngle) {
      cones.add(
          "{ near = %s, far = %s, halfAngle = %s, verticalHalfAngle = %s }"
              .formatted(number(near), number(far), number(halfAngle), number(verticalHalfAngle)));
      return set("cones", cones.toString());
    }

    /** Adds a cone that ends at the entity's follow range. */
    public Builder cone(double halfAngle) {
      cones.add("{ halfAngle = %s }".formatted(number(halfAngle)));
      return set("cones", cones.toString());
    }

    /** Whom to scan for: ids, {@code #tags}, {@code namespace:*} and {@code @categories}. */
    public Builder watches(String... selectors) {
      return set("watches", Json.text(selectors));
    }

    /** Whether the entity acts as if this mod were absent. */
    public Builder bypass(boolean bypass) {
      return set("bypass", bypass);
    }

    public Builder sight(boolean enabled) {
      return set("sight", enabled);
    }

    public Builder hearing(boolean enabled) {
      return set("hearing", enabled);
    }

    public Builder damage(boolean enabled) {
      return set("damage", enabled);
    }

    public Builder touch(boolean enabled) {
      return set("touch", enabled);
    }

    public Builder nightVision(boolean enabled) {
      return set("nightVision", enabled);
    }

    public Builder seesThroughWalls(double blocks) {
      return set("seesThroughWalls", number(blocks));
    }

    public Builder alliesBlockSight(boolean enabled) {
      return set("alliesBlockSight", enabled);
    }

    public Builder alertHoldTicks(int ticks) {
      return set("alertHoldTicks", ticks);
    }

    public Builder soundGain(double awareness) {
      return set("soundGain", number(awareness));
    }

    public Builder maxSoundAwareness(double awareness) {
      return set("maxSoundAwareness", number(awareness));
    }

    public Builder hearingMultiplier(double multiplier) {
      return set("hearingMultiplier", number(multiplier));
    }

    public Builder gainRate(double perSecond) {
      return set("gainRate", number(perSecond));
    }

    public Builder decayRate(double perSecond) {
      return set("decayRate", number(perSecond));
    }

    public Builder suspiciousThreshold(double awareness) {
      return set("suspiciousThreshold", number(awareness));
    }

    public Builder alertedThreshold(double awareness) {
      return set("alertedThreshold", number(awareness));
    }

    public Builder memoryTicks(int ticks) {
      return set("memoryTicks", ticks);
    }

    public Builder attackerMemoryTicks(int ticks) {
      return set("attackerMemoryTicks", ticks);
    }

    public PerceptionProfile build() {
      return new PerceptionProfile(
          values.entrySet().stream()
              .map(entry -> entry.getKey() + " = " + entry.getValue() + "\n")
              .collect(Collectors.joining()));
    }

    private Builder set(String key, Object value) {
      values.put(key, value);
      return this;
    }

    private static String number(double value) {
      if (!Double.isFinite(value)) {
        throw new IllegalArgumentException("A profile takes finite numbers, not " + value);
      }
      return Double.toString(value);
    }
  }
}
