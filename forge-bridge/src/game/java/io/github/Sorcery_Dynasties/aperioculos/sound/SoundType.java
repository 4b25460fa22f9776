package io.github.Sorcery_Dynasties.aperioculos.sound;

import com.google.gson.annotations.SerializedName;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.level.gameevent.GameEvent;

/** Sounds that the config can't tell apart. Played sounds and noises have no game event. */
public record SoundType(Origin origin, ResourceLocation id, @Nullable GameEvent gameEvent) {
  private static final Map<GameEvent, SoundType> OF_GAME_EVENTS = new ConcurrentHashMap<>();

  /** Most game events are steps. Threads may race for it, as a record never changes. */
  @Nullable private static SoundType latest;

  public enum Origin {
    @SerializedName("gameEvent")
    GAME_EVENT,
    @SerializedName("played")
    PLAYED,
    @SerializedName("noise")
    NOISE
  }

  public static SoundType of(GameEvent event) {
    SoundType type = latest;
    return type != null && type.gameEvent == event ? type : lookUp(event);
  }

  private static SoundType lookUp(GameEvent event) {
    SoundType type =
        OF_GAME_EVENTS.computeIfAbsent(
            event,
            key -> new SoundType(Origin.GAME_EVENT, BuiltInRegistries.GAME_EVENT.getKey(key), key));
    latest = type;
    return type;
  }

  public static SoundType played(ResourceLocation id) {
    return new SoundType(Origin.PLAYED, id, null);
  }

  public static SoundType noise(ResourceLocation id) {
    return new SoundType(Origin.NOISE, id, null);
  }

  public Identity identity() {
    return ConfigNames.of(
        id,
        origin == Origin.GAME_EVENT ? gameEvent.builtInRegistryHolder().tags() : Stream.empty());
  }
}
