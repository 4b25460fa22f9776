package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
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

/**
 * Strikes candidates off the searches of goals and brains, as {@code gateTargetAcquisition}, {@code
 * acquireAt} and {@code disableVanillaTargetGoals} say. It removes no goal and never sets or clears
 * a target.
 */
public final class TargetGate {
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
    if (!options().gateTargetAcquisition()
        || !config().isGated(EntityKind.ofObserver(mob, config().settings()), EntityKind.of(other))
        || isFighting(mob, other)
        // A villager who runs from a hostile does not calm down for having its back to it.
        || mob.getBrain().isMemoryValue(MemoryModuleType.NEAREST_HOSTILE, other)) {
      return true;
    }
    LevelPerception perception = LevelPerception.of(mob.level());
    if (perception == null || perception.canSee(mob, other)) {
      return true;
    }
    Memory memory = find(perception.recall(mob), other);
    // A player may slip away at any moment. A mob in a cage is where it was.
    return other instanceof Mob ? isInPlace(memory, other) : locates(memory, other);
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
    EntityTraits traits = config().traits(EntityKind.ofObserver(seeker, config().settings()));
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
    Wire.AlertLevel needed = levelToAcquire();
    if (needed == null) {
      return perception.canSee(seeker, candidate);
    }
    if (!config()
        .watches(EntityKind.ofObserver(seeker, config().settings()), EntityKind.of(candidate))) {
      // Nothing raises awareness of it, and farms and raids rest on such fights.
      return true;
    }
    Memory memory = find(perception.recall(seeker), candidate);
    return memory != null
        && memory.level().compareTo(needed) >= 0
        && (locates(memory, candidate) || perception.canSee(seeker, candidate));
  }

  /** Null where sight is enough. */
  @Nullable
  private static Wire.AlertLevel levelToAcquire() {
    if (!config().values().awareness().enabled()) {
      return null;
    }
    return switch (options().acquireAt()) {
      case SUSPICIOUS -> Wire.AlertLevel.SUSPICIOUS;
      case ALERTED -> Wire.AlertLevel.ALERTED;
      case SIGHT -> null;
    };
  }

  /** False for a memory that puts the other elsewhere, as that of a thrown snowball does. */
  private static boolean locates(@Nullable Memory memory, LivingEntity other) {
    return isInPlace(memory, other) && memory.age() <= FRESH_MEMORY_TICKS;
  }

  private static boolean isInPlace(@Nullable Memory memory, LivingEntity other) {
    return memory != null && memory.position().distanceTo(other.position()) <= SAME_PLACE_BLOCKS;
  }

  @Nullable
  private static Memory find(List<Memory> memories, LivingEntity other) {
    return memories.stream()
        .filter(known -> known.target().equals(other.getUUID()))
        .findAny()
        .orElse(null);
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
    return config().values().vanillaIntegration();
  }

  private static ActiveConfig config() {
    return PerceptionRuntime.get().config();
  }
}
