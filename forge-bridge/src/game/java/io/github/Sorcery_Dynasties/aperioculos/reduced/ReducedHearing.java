package io.github.Sorcery_Dynasties.aperioculos.reduced;

import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import io.github.Sorcery_Dynasties.aperioculos.settings.Selector;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.phys.Vec3;

/** Hearing in straight lines, as the engine's {@code hearing/} has it. */
final class ReducedHearing {
  private static final Set<String> MOVEMENT_SOUNDS =
      Set.of("minecraft:step", "minecraft:swim", "minecraft:splash", "minecraft:hit_ground");
  private static final double LOUD_ARMOR_FACTOR = 1.5;
  private static final double CROUCHING_IN_LOUD_ARMOR_FACTOR = 0.5;
  private static final double CROUCHING_QUIETLY_RANGE = 1;
  private static final double OCCLUDED_RANGE_FACTOR = 0.5;

  private record Listener(LivingEntity entity, Vec3 feet, double multiplier) {}

  private record Audible(QueuedSound sound, double loudness) {}

  private final ServerLevel level;
  private final ReducedRules rules;
  private final Settings settings;
  private final Platform platform;

  ReducedHearing(ServerLevel level, ReducedRules rules, Settings settings, Platform platform) {
    this.platform = platform;
    this.level = level;
    this.rules = rules;
    this.settings = settings;
  }

  void deliver(
      List<QueuedSound> sounds, Supplier<List<Mob>> mobs, List<Consumer<PerceptSink>> percepts) {
    List<Audible> audible =
        sounds.stream()
            .map(sound -> new Audible(sound, loudness(sound) * loudnessAttribute(sound)))
            .filter(it -> it.loudness > 0)
            .sorted(Comparator.comparing(it -> !it.sound.isByPlayer()))
            .toList();
    if (audible.isEmpty()) {
      return;
    }
    Stream<LivingEntity> addressees =
        audible.stream()
            .map(it -> it.sound.addressee)
            .filter(it -> it != null && level.getEntity(it.getId()) == it);
    List<Listener> listeners = listeners(Stream.concat(mobs.get().stream(), addressees).distinct());
    Map<BlockPos, Integer> sharers = new HashMap<>();
    listeners.forEach(it -> sharers.merge(BlockPos.containing(it.feet), 1, Integer::sum));
    for (Listener listener : listeners) {
      int mobsInBlock = sharers.get(BlockPos.containing(listener.feet));
      int quota =
          mobsInBlock > Wire.Codes.MAX_UNCRAMMED
              ? Wire.Codes.MIN_HEARD_PER_MOB
              : Wire.Codes.MAX_HEARD_PER_BLOCK / mobsInBlock;
      listen(listener, audible, quota, percepts);
    }
  }

  private void listen(
      Listener listener, List<Audible> audible, int quota, List<Consumer<PerceptSink>> percepts) {
    int full = percepts.size() + quota;
    for (int i = 0; i < audible.size() && percepts.size() < full; i++) {
      QueuedSound sound = audible.get(i).sound;
      double range =
          Math.min(audible.get(i).loudness * listener.multiplier, ReducedRules.MAX_RANGE);
      double distance = listener.feet.distanceTo(sound.position);
      boolean isForIt =
          sound.addressee == null
              ? listener.entity instanceof Mob
              : listener.entity == sound.addressee;
      if (isForIt && range > 0 && distance <= range && listener.entity != sound.cause) {
        hear(listener.entity, sound, range, distance, percepts);
      }
    }
  }

  private void hear(
      LivingEntity listener,
      QueuedSound sound,
      double openRange,
      double distance,
      List<Consumer<PerceptSink>> percepts) {
    boolean occluded =
        rules.values.hearing().enableVibrationOcclusion()
            && !LoadedRay.carriesSound(level, sound.position, listener);
    double range = occluded ? openRange * OCCLUDED_RANGE_FACTOR : openRange;
    if (distance <= range) {
      Vec3 direction = sound.position.subtract(listener.getEyePosition()).normalize();
      percepts.add(
          sink ->
              sink.heard(
                  listener,
                  sound.position,
                  sound.type.gameEvent(),
                  sound.type.id(),
                  sound.cause,
                  range,
                  distance,
                  distance,
                  direction));
    }
  }

  private List<Listener> listeners(Stream<? extends LivingEntity> entities) {
    return entities
        .filter(
            entity ->
                ReducedSight.isReal(entity, platform)
                    && !settings.traits(EntityKind.of(entity)).deaf())
        .map(entity -> new Listener(entity, entity.position(), multiplier(entity)))
        .toList();
  }

  private double multiplier(LivingEntity listener) {
    double own = platform.ownHearingMultiplier(listener);
    return Math.min(
        Platform.MAX_HEARING_MULTIPLIER,
        (Double.isNaN(own) ? rules.values.hearing().defaultHearingMultiplier() : own)
            * GameCalls.attribute(listener, platform.hearingAttribute(), 1));
  }

  /** The range for a listener whose multiplier is 1. Not positive if nobody can hear it. */
  private double loudness(QueuedSound sound) {
    if (sound.bySpectator) {
      return 0;
    }
    if (sound.type.origin() != SoundType.Origin.GAME_EVENT) {
      return Math.min(sound.radius, ReducedRules.MAX_RANGE);
    }
    Identity identity = sound.type.identity();
    if (sound.addressee == null
        && !rules.monitoredGameEvents.isEmpty()
        && !Selector.anyMatches(rules.monitoredGameEvents, identity)) {
      return 0;
    }
    double base = sound.radius;
    for (ReducedRules.Range custom : rules.customAttractionRanges) {
      base = custom.selector().test().test(identity) ? custom.blocks() : base;
    }
    boolean isMovement = base > 0 && MOVEMENT_SOUNDS.contains(identity.id());
    return Math.min(isMovement ? movementLoudness(sound, base) : base, ReducedRules.MAX_RANGE);
  }

  private double loudnessAttribute(QueuedSound sound) {
    return sound.cause instanceof LivingEntity maker
        ? GameCalls.attribute(maker, platform.loudnessAttribute(), 1)
        : 1;
  }

  private double movementLoudness(QueuedSound sound, double base) {
    if (sound.dampened) {
      return 0;
    }
    if (Stream.of(sound.armor).anyMatch(piece -> piece != null && !isSilent(piece))) {
      return base * LOUD_ARMOR_FACTOR * (sound.crouching ? CROUCHING_IN_LOUD_ARMOR_FACTOR : 1);
    }
    return sound.crouching ? Math.min(base, CROUCHING_QUIETLY_RANGE) : base;
  }

  private boolean isSilent(ArmorItem piece) {
    String item = BuiltInRegistries.ITEM.getKey(piece).toString();
    String material = String.valueOf(GameCalls.materialName(piece));
    return rules.silentArmorMaterials.stream().anyMatch(name -> name.selects(item, material));
  }
}
