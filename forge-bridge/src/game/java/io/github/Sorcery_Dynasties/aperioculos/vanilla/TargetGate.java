package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;
import io.github.Sorcery_Dynasties.aperioculos.settings.EntityTraits;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.TargetingConditionsExtension.Purpose;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.target.NearestHealableRaiderTargetGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import org.slf4j.Logger;

/**
 * Strikes candidates off the searches of goals and brains, as {@code gateTargetAcquisition}, {@code
 * acquireAt} and {@code disableVanillaTargetGoals} say. It removes no goal and never sets or clears
 * a target.
 */
public final class TargetGate {
  private static final Logger LOGGER = LogUtils.getLogger();

  /** For this long, a memory tells a mob where somebody is who has stayed within the distance. */
  private static final int FRESH_MEMORY_TICKS = 40;

  private static final double SAME_PLACE_BLOCKS = 2;

  private TargetGate() {}

  /** Null while the gate is off, and for a witch's search for somebody to heal. */
  @Nullable
  public static Purpose purposeOf(Goal search) {
    if (!isActive() || search instanceof NearestHealableRaiderTargetGoal) {
      return null;
    }
    boolean isTheGames = search.getClass().getName().startsWith("net.minecraft.");
    return isTheGames ? Purpose.GAME_TARGET : Purpose.MOD_TARGET;
  }

  /** Whether a goal may take up a candidate that has passed the game's own checks. */
  public static boolean admitsForGoal(
      Purpose purpose, LivingEntity seeker, LivingEntity candidate) {
    return purpose == Purpose.REACTION
        ? mayReactTo(seeker, candidate)
        : !isActive() || mayAttack(purpose, seeker, candidate);
  }

  /** The same for a brain, which also asks about the target that it is fighting. */
  public static boolean admitsForBrain(LivingEntity seeker, LivingEntity candidate) {
    return !isActive()
        || seeker.getBrain().isMemoryValue(MemoryModuleType.ATTACK_TARGET, candidate)
        || mayAttack(Purpose.GAME_TARGET, seeker, candidate);
  }

  /** Whether a mob may look at, flee from, be tempted by or take offence at the other. */
  public static boolean mayReactTo(LivingEntity mob, LivingEntity other) {
    if (!governs(mob, other) || isFighting(mob, other)) {
      return true;
    }
    LevelPerception perception = LevelPerception.of(mob.level());
    return perception == null
        || perception.canSee(mob, other)
        || locates(find(perception.recall(mob), other), other);
  }

  /** Whether all that the mob does about the other must wait until it has perceived it. */
  public static boolean governs(LivingEntity mob, LivingEntity other) {
    if (!options().gateTargetAcquisition() || !watches(mob, other)) {
      return false;
    }
    EntityTraits traits = ActiveConfig.traits(mob);
    return !traits.bypass() && !traits.blind();
  }

  /** Piglins pick these foes without asking whether they may be attacked. */
  public static void filterPiglinTargets(LivingEntity piglin) {
    if (isActive()) {
      filterMemory(piglin, MemoryModuleType.NEAREST_VISIBLE_NEMESIS);
      filterMemory(piglin, MemoryModuleType.NEAREST_VISIBLE_HUNTABLE_HOGLIN);
    }
  }

  private static void filterMemory(
      LivingEntity seeker, MemoryModuleType<? extends LivingEntity> memory) {
    Brain<?> brain = seeker.getBrain();
    if (brain.hasMemoryValue(memory)
        && !admitsForBrain(seeker, brain.getMemory(memory).orElseThrow())) {
      brain.eraseMemory(memory);
    }
  }

  private static boolean mayAttack(Purpose purpose, LivingEntity seeker, LivingEntity candidate) {
    LevelPerception perception = LevelPerception.of(seeker.level());
    if (perception == null || isProvoked(seeker, candidate)) {
      return true;
    }
    EntityTraits traits = ActiveConfig.traits(seeker);
    if (traits.bypass()) {
      return true;
    }
    // A goal that takes up another mod's target will clear it later, so a disabled one must not.
    if (purpose == Purpose.GAME_TARGET
        && options().disableVanillaTargetGoals()
        && !traits.keepsVanillaGoals()) {
      return false;
    }
    return !options().gateTargetAcquisition()
        || traits.blind()
        || isFighting(seeker, candidate)
        || hasNoticed(perception, seeker, candidate);
  }

  private static boolean hasNoticed(
      LevelPerception perception, LivingEntity seeker, LivingEntity candidate) {
    AlertLevel needed = levelToAcquire();
    if (needed == null) {
      return perception.canSee(seeker, candidate);
    }
    if (!watches(seeker, candidate)) {
      // Nothing raises awareness of it, and farms and raids rest on such fights.
      return true;
    }
    List<KnownTarget> memories = perception.recall(seeker);
    if (memories == null) {
      return perception.canSee(seeker, candidate);
    }
    KnownTarget memory = find(memories, candidate);
    return memory != null
        && memory.getAlertLevel().compareTo(needed) >= 0
        && (locates(memory, candidate) || perception.canSee(seeker, candidate));
  }

  /** Null where sight is enough. */
  @Nullable
  private static AlertLevel levelToAcquire() {
    if (!ActiveConfig.settings().values().awareness().enabled()) {
      return null;
    }
    return switch (options().acquireAt()) {
      case SUSPICIOUS -> AlertLevel.SUSPICIOUS;
      case ALERTED -> AlertLevel.ALERTED;
      case SIGHT -> null;
    };
  }

  /** False for a memory that puts the other elsewhere, as that of a thrown snowball does. */
  private static boolean locates(@Nullable KnownTarget memory, LivingEntity other) {
    return memory != null
        && memory.getAgeTicks() <= FRESH_MEMORY_TICKS
        && memory.getLastKnownPosition().distanceTo(other.position()) <= SAME_PLACE_BLOCKS;
  }

  @Nullable
  private static KnownTarget find(@Nullable List<KnownTarget> memories, LivingEntity other) {
    return memories == null
        ? null
        : memories.stream().filter(known -> known.getEntity() == other).findAny().orElse(null);
  }

  private static boolean watches(LivingEntity mob, LivingEntity other) {
    try {
      return ActiveConfig.settings().watches(EntityKind.of(mob), EntityKind.of(other));
    } catch (EngineFailure failure) {
      LOGGER.error("The engine failed to say whom {} watches", mob.getType(), failure);
      return false;
    }
  }

  private static boolean isFighting(LivingEntity seeker, LivingEntity candidate) {
    return seeker instanceof Mob mob && mob.getTarget() == candidate
        || seeker.getBrain().isMemoryValue(MemoryModuleType.ATTACK_TARGET, candidate);
  }

  private static boolean isProvoked(LivingEntity seeker, LivingEntity candidate) {
    return seeker.getLastHurtByMob() == candidate
        || seeker instanceof NeutralMob neutral && neutral.isAngryAt(candidate);
  }

  private static boolean isActive() {
    ConfigValues.VanillaIntegration options = options();
    return options.gateTargetAcquisition() || options.disableVanillaTargetGoals();
  }

  private static ConfigValues.VanillaIntegration options() {
    return ActiveConfig.settings().values().vanillaIntegration();
  }
}
