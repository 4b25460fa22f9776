package io.github.Sorcery_Dynasties.aperioculos.api;

import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.bodies.LivingEntityExtension;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.EntityTraits;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/**
 * Asks what a mob perceives.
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
    return PerceptionRuntime.get().config().isGated(EntityKind.of(observer), EntityKind.of(target));
  }

  /** What the mob knows at this moment. Off the server thread and on the client it is empty. */
  public static Blackboard getBlackboard(LivingEntity observer) {
    LevelPerception perception = LevelPerception.of(observer.level());
    List<Memory> memories = perception == null ? List.of() : perception.recall(observer);
    if (memories.isEmpty()) {
      return Blackboard.EMPTY;
    }
    return new Blackboard(
        memories.stream()
            .map(memory -> new KnownTarget(memory, memory.targetIn(perception.level())))
            .toList());
  }

  /**
   * Lays a profile over what the config gives this one entity; null takes it off. It is not saved,
   * so set it again when the entity joins a level.
   *
   * @throws IllegalArgumentException if a value of the profile is out of range
   */
  public static void setProfile(LivingEntity entity, @Nullable PerceptionProfile profile) {
    String text = profile == null ? null : profile.toString();
    PerceptionRuntime.get().config().traits(EntityKind.of(entity, text));
    ((LivingEntityExtension) entity).aperioculos$setProfile(text);
    BodyTable.markDirty(entity, BodyTable.SLOW_VALUES);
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

  private static EntityTraits traits(LivingEntity entity) {
    return PerceptionRuntime.get().config().traits(EntityKind.of(entity));
  }
}
