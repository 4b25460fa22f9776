package io.github.Sorcery_Dynasties.aperioculos.api;

import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.bodies.OwnProfiles;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.RememberedSound;
import io.github.Sorcery_Dynasties.aperioculos.game.SenseIds;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.EntityTraits;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/**
 * Asks what a mob perceives, and changes what it knows.
 *
 * <p>No method blocks or loads a chunk, and each may be called from any thread and on the client.
 * Live answers come only on the server thread; each method says what it gives elsewhere.
 */
public final class AperiOculosAPI {
  private AperiOculosAPI() {}

  /**
   * Whether the observer sees the target at this moment. Off the server thread and on the client it
   * is the last scan's answer for the pair, else false.
   */
  public static boolean canSee(LivingEntity observer, LivingEntity target) {
    if (observer == null || target == null || observer.level() != target.level()) {
      return false;
    }
    LevelPerception perception = PerceptionRuntime.get().findLevel(observer.level());
    return perception != null && perception.canSee(observer, target);
  }

  /**
   * A new list of the living entities for which {@link #canSee} is true. Off the server thread and
   * on the client it is empty.
   */
  public static List<LivingEntity> getVisibleTargets(LivingEntity observer) {
    LevelPerception perception = observer == null ? null : LevelPerception.of(observer.level());
    return perception == null ? new ArrayList<>() : perception.visibleTargets(observer);
  }

  /** Whether darkness hides nothing from the entity, by its type, its profile or the effect. */
  public static boolean hasNightVision(LivingEntity entity) {
    return GameCalls.hasNightVisionEffect(entity) || traits(entity).nightVision();
  }

  /** Whether the config or a profile has turned the entity's sight off. */
  public static boolean isBlind(LivingEntity entity) {
    return traits(entity).blind();
  }

  /** Whether the config or a profile has turned the entity's hearing off. */
  public static boolean isDeaf(LivingEntity entity) {
    return traits(entity).deaf();
  }

  /** Whether {@code vanillaIntegration.gateTargetAcquisition} is in force. */
  public static boolean isGateOn() {
    return PerceptionRuntime.get().config().values().vanillaIntegration().gateTargetAcquisition();
  }

  /**
   * Whether the observer's own goals and brain may use the target only once it is perceived: the
   * gate is on, and the observer watches the target's kind and is neither blind nor bypassed.
   */
  public static boolean isGated(LivingEntity observer, LivingEntity target) {
    var config = PerceptionRuntime.get().config();
    return config.isGated(
        EntityKind.ofObserver(observer, config.settings()), EntityKind.of(target));
  }

  /** What the mob knows at this moment. Off the server thread and on the client it is empty. */
  public static Blackboard getBlackboard(LivingEntity observer) {
    LevelPerception perception = LevelPerception.of(observer.level());
    Knowledge known = perception == null ? Knowledge.NONE : perception.knowledge(observer);
    if (known.equals(Knowledge.NONE)) {
      return Blackboard.EMPTY;
    }
    ServerLevel level = perception.level();
    return new Blackboard(
        known.memories().stream()
            .map(memory -> new KnownTarget(memory, memory.targetIn(level)))
            .toList(),
        known.sounds().stream().map(sound -> heard(sound, level)).toList());
  }

  /**
   * The mobs of its level that remember the target, the most aware first. A memory outlasts
   * awareness, so the last ones may be at 0. Off the server thread and on the client it is empty.
   */
  public static List<Observation> getObservers(LivingEntity target) {
    LevelPerception perception = LevelPerception.of(target.level());
    if (perception == null) {
      return List.of();
    }
    LivingEntity present = target.isRemoved() ? null : target;
    return perception.observers(target).stream()
        .map(known -> new Observation(known.observer(), new KnownTarget(known.memory(), present)))
        .toList();
  }

  /**
   * How clearly the observer sees the target at this moment: 0 if not at all, and 1 where awareness
   * rises at the full rate. Off the server thread and in reduced mode it is 1 if {@link #canSee} is
   * true, else 0.
   */
  public static double getExposure(LivingEntity observer, LivingEntity target) {
    LevelPerception perception = LevelPerception.of(observer.level());
    Double clarity =
        perception == null || observer.level() != target.level()
            ? null
            : perception.ask(backend -> backend.clarity(observer, target));
    if (clarity != null) {
      return clarity;
    }
    return canSee(observer, target) ? 1 : 0;
  }

  /** Reports a stimulus that gives away where the target is. */
  public static void reportStimulus(
      LivingEntity observer, LivingEntity target, ResourceLocation sense, double gain) {
    reportStimulus(observer, target, sense, gain, target.position());
  }

  /**
   * Has a mob perceive a target of its level by a sense of your own. Like {@link #share} and {@link
   * #forget}, it takes effect at once on the server thread, and is queued on another. The events
   * come at the end of the tick. On the client it does nothing.
   *
   * @param sense any id, which {@link KnownTarget#getSenseId} gives back
   * @param gain the awareness that it adds; 1 alerts the mob
   * @param position the new last known position, unless the target is in sight
   * @throws IllegalArgumentException for a negative gain, a number that is not finite, or one id
   *     more than 1,024
   */
  public static void reportStimulus(
      LivingEntity observer,
      LivingEntity target,
      ResourceLocation sense,
      double gain,
      Vec3 position) {
    if (gain < 0 || !Double.isFinite(gain + position.lengthSqr())) {
      throw new IllegalArgumentException(
          "A stimulus takes a gain from 0 and a finite position, not " + gain + " at " + position);
    }
    if (!SenseIds.admit(sense)) {
      throw new IllegalArgumentException(
          sense + " is past the limit of " + Wire.Codes.MAX_OTHER_SENSES + " sense ids");
    }
    LevelPerception perception = LevelPerception.of(observer.level());
    if (perception != null && observer.level() == target.level()) {
      perception.update(backend -> backend.stimulate(observer, target, sense, gain, position));
    }
  }

  /**
   * Has one mob tell another of its level what it knows of a target, at any distance. The hearer
   * becomes at least suspicious. It learns the teller's last known position, with its age, unless
   * it knows a fresher one. A teller that knows nothing of the target changes nothing.
   */
  public static void share(LivingEntity from, LivingEntity to, LivingEntity target) {
    Objects.requireNonNull(target, "target");
    LevelPerception perception = LevelPerception.of(from.level());
    if (perception != null && from.level() == to.level()) {
      perception.update(backend -> backend.share(from, to, target));
    }
  }

  /** Ends all of a mob's memories. It notices afresh whatever it can still perceive. */
  public static void forget(LivingEntity observer) {
    endMemories(observer, null);
  }

  /** Ends a mob's memory of a target, and of the sounds that the target made. */
  public static void forget(LivingEntity observer, LivingEntity target) {
    endMemories(observer, target.getUUID());
  }

  /** The same for a target that may have left, by {@link KnownTarget#getId}. */
  public static void forget(LivingEntity observer, UUID target) {
    endMemories(observer, Objects.requireNonNull(target, "target"));
  }

  /**
   * Lays a profile over what the config and owned profiles give this one entity; null takes it off.
   * It is not saved, so set it again when the entity joins a level.
   *
   * @throws IllegalArgumentException if a value of the profile is out of range
   */
  public static void setProfile(LivingEntity entity, @Nullable PerceptionProfile profile) {
    String toml = profile == null ? null : profile.toString();
    PerceptionRuntime.get().changeProfiles(entity, toml, all -> all.withUnowned(toml));
  }

  /**
   * Sets one owner's profile and leaves the others'; null takes it off. Where several give a key,
   * the owner whose id sorts last wins. It is not saved.
   *
   * @throws IllegalArgumentException if a value of the profile is out of range
   */
  public static void setProfile(
      LivingEntity entity, ResourceLocation owner, @Nullable PerceptionProfile profile) {
    setOwnedProfile(entity, owner, profile, false);
  }

  /**
   * Sets one owner's profile, and has it saved with the entity until it is replaced or taken off.
   */
  public static void setSavedProfile(
      LivingEntity entity, ResourceLocation owner, @Nullable PerceptionProfile profile) {
    setOwnedProfile(entity, owner, profile, true);
  }

  /** The profile that was set without an owner, or null. */
  @Nullable
  public static PerceptionProfile getProfile(LivingEntity entity) {
    String toml = OwnProfiles.of(entity).unowned();
    return toml == null ? null : new PerceptionProfile(toml);
  }

  /** A new map of the owned profiles, the weakest first. */
  public static Map<ResourceLocation, PerceptionProfile> getProfiles(LivingEntity entity) {
    Map<ResourceLocation, PerceptionProfile> profiles = new LinkedHashMap<>();
    OwnProfiles.of(entity)
        .byOwner()
        .forEach(
            (owner, owned) ->
                profiles.put(new ResourceLocation(owner), new PerceptionProfile(owned.toml())));
    return profiles;
  }

  /**
   * Makes a noise that mobs hear at the end of the tick, as a {@link VibrationPerceivedEvent} with
   * this id. On the client it does nothing.
   *
   * @param id any id; packs can give it another range in {@code sound.soundRanges}
   * @param range in blocks, for a listener with ordinary hearing
   */
  public static void reportNoise(
      Level level, Vec3 position, ResourceLocation id, double range, @Nullable Entity cause) {
    Objects.requireNonNull(position, "position");
    Objects.requireNonNull(id, "id");
    LevelPerception perception = LevelPerception.of(level);
    if (perception != null) {
      perception.sounds().add(SoundType.noise(id), position, range, cause, null, null);
    }
  }

  private static HeardSound heard(RememberedSound sound, ServerLevel level) {
    Entity source = sound.cause() == null ? null : level.getEntity(sound.cause());
    return new HeardSound(
        sound.id(), sound.position(), source, sound.range(), sound.loudness(), sound.age());
  }

  private static void endMemories(LivingEntity observer, @Nullable UUID target) {
    LevelPerception perception = LevelPerception.of(observer.level());
    if (perception != null) {
      perception.forget(observer, target);
    }
  }

  private static void setOwnedProfile(
      LivingEntity entity,
      ResourceLocation owner,
      @Nullable PerceptionProfile profile,
      boolean isSaved) {
    String toml = profile == null ? null : profile.toString();
    OwnProfiles.Owned owned = toml == null ? null : new OwnProfiles.Owned(toml, isSaved);
    PerceptionRuntime.get().changeProfiles(entity, toml, all -> all.with(owner, owned));
  }

  private static EntityTraits traits(LivingEntity entity) {
    var config = PerceptionRuntime.get().config();
    return config.traits(EntityKind.ofObserver(entity, config.settings()));
  }
}
