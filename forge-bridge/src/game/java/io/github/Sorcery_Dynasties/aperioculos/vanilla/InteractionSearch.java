package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.behavior.OneShot;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.memory.NearestVisibleLivingEntities;

/**
 * A villager or a piglin measures its distance to each neighbour in every tick, to find a player
 * within reach. Only the neighbours of that type need measuring.
 */
public final class InteractionSearch extends SkippableSearch<NearestVisibleLivingEntities> {
  private final EntityType<?> type;
  private final int reachSquared;
  private final List<WeakReference<LivingEntity>> candidates = new ArrayList<>();

  public InteractionSearch(OneShot<LivingEntity> game, EntityType<?> type, int reach) {
    super(GameSearch.INTERACTION_PARTNERS, game, MemoryModuleType.NEAREST_VISIBLE_LIVING_ENTITIES);
    this.type = type;
    reachSquared = reach * reach;
  }

  @Override
  boolean findsNobody(LivingEntity mob, NearestVisibleLivingEntities nearby, boolean isNewList) {
    if (isNewList) {
      candidates.clear();
      nearby.findClosest(this::noteCandidate);
    }
    for (int i = 0; i < candidates.size(); i++) {
      LivingEntity candidate = candidates.get(i).get();
      if (candidate == null || candidate.distanceToSqr(mob) <= reachSquared) {
        return false;
      }
    }
    return true;
  }

  /** Accepts nobody, so the game goes through the whole list and tests no line of sight. */
  private boolean noteCandidate(LivingEntity other) {
    if (other.getType() == type) {
      candidates.add(new WeakReference<>(other));
    }
    return false;
  }

  @Override
  boolean emptyResult() {
    return false;
  }
}
