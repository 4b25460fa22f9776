package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.npc.Villager;

/**
 * A villager reads 405 blocks every two seconds, to find those that its profession works on. Of the
 * game's professions, only the farmer's has any.
 */
public final class SecondarySiteSearch {
  private static final GameSearch SEARCH = GameSearch.SECONDARY_JOB_SITES;

  private SecondarySiteSearch() {}

  /** If so, the villager knows that it has found nothing. */
  public static boolean skip(Villager villager) {
    if (!isNeedless(villager) || SEARCH.isAuditDue()) {
      return false;
    }
    villager.getBrain().eraseMemory(MemoryModuleType.SECONDARY_JOB_SITE);
    return true;
  }

  public static void gameSearched(Villager villager) {
    if (isNeedless(villager)
        && villager.getBrain().hasMemoryValue(MemoryModuleType.SECONDARY_JOB_SITE)) {
      SEARCH.auditFailed();
    }
  }

  private static boolean isNeedless(Villager villager) {
    return SEARCH.isTakenOver()
        && villager.getVillagerData().getProfession().secondaryPoi().isEmpty();
  }
}
