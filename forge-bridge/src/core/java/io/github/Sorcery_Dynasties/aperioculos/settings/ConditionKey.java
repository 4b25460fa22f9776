package io.github.Sorcery_Dynasties.aperioculos.settings;

import com.google.gson.annotations.SerializedName;

/** The keys of the tables {@code observer}, {@code target} and {@code world}. */
public enum ConditionKey {
  @SerializedName("types")
  TYPES,
  @SerializedName("effects")
  EFFECTS,
  @SerializedName("wears")
  WEARS,
  @SerializedName("holds")
  HOLDS,
  @SerializedName("standingOn")
  STANDING_ON,
  @SerializedName("scoreboardTags")
  SCOREBOARD_TAGS,
  @SerializedName("teams")
  TEAMS,
  @SerializedName("baby")
  BABY,
  @SerializedName("sprinting")
  SPRINTING,
  @SerializedName("crouching")
  CROUCHING,
  @SerializedName("prone")
  PRONE,
  @SerializedName("moving")
  MOVING,
  @SerializedName("inWater")
  IN_WATER,
  @SerializedName("outdoors")
  OUTDOORS,
  @SerializedName("burning")
  BURNING,
  @SerializedName("dimensions")
  DIMENSIONS,
  @SerializedName("weather")
  WEATHER,
  @SerializedName("moonPhases")
  MOON_PHASES;

  public boolean isOfWorld() {
    return this == DIMENSIONS || this == WEATHER || this == MOON_PHASES;
  }

  /** Whether its entries are ids, tags and patterns, and not plain values. */
  boolean takesIds() {
    return switch (this) {
      case TYPES, EFFECTS, WEARS, HOLDS, STANDING_ON, DIMENSIONS -> true;
      default -> false;
    };
  }
}
