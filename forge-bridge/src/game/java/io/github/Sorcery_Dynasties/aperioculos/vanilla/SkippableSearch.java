package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import java.lang.ref.WeakReference;
import java.util.Optional;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.behavior.OneShot;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;

/**
 * Stands before a behaviour that searches a list of nearby entities in every tick, although a
 * sensor renews that list only in every twentieth.
 *
 * @param <L> the list, as the brain remembers it
 */
abstract class SkippableSearch<L> extends OneShot<LivingEntity> {
  private final GameSearch search;
  private final OneShot<LivingEntity> game;
  private final MemoryModuleType<L> memory;

  /** Weak, as a behaviour that no longer runs must not keep removed entities in the heap. */
  private WeakReference<L> lastList = new WeakReference<>(null);

  SkippableSearch(GameSearch search, OneShot<LivingEntity> game, MemoryModuleType<L> memory) {
    this.search = search;
    this.game = game;
    this.memory = memory;
  }

  /** Whether the game's search surely finds nobody. If in doubt, false. */
  abstract boolean findsNobody(LivingEntity mob, L nearby, boolean isNewList);

  /** What the game's behaviour returns when it finds nobody. */
  abstract boolean emptyResult();

  /** Runs the game's behaviour, and returns whether that indeed found nobody. */
  boolean gameFindsNobody(ServerLevel level, LivingEntity mob, long time) {
    return game.trigger(level, mob, time) == emptyResult();
  }

  @Override
  public final boolean trigger(ServerLevel level, LivingEntity mob, long time) {
    if (!search.isTakenOver() || !isNeedless(mob)) {
      return game.trigger(level, mob, time);
    }
    if (search.isAuditDue() && !gameFindsNobody(level, mob, time)) {
      search.auditFailed();
      // Either behaviour succeeds when it finds somebody.
      return true;
    }
    return emptyResult();
  }

  private boolean isNeedless(LivingEntity mob) {
    Optional<L> remembered = mob.getBrain().getMemoryInternal(memory);
    if (remembered == null || remembered.isEmpty()) {
      return false;
    }
    L nearby = remembered.get();
    boolean isNewList = !lastList.refersTo(nearby);
    if (isNewList) {
      lastList = new WeakReference<>(nearby);
    }
    return findsNobody(mob, nearby, isNewList);
  }

  @Override
  public final String debugString() {
    return game.debugString();
  }
}
