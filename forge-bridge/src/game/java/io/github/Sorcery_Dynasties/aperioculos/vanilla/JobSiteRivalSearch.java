package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import net.minecraft.core.GlobalPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.behavior.OneShot;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;

/**
 * A villager asks each neighbour in every tick whether it has the same job site. If none had, none
 * has until the neighbours or some brain's job site change.
 */
public final class JobSiteRivalSearch extends SkippableSearch<List<LivingEntity>> {
  /** In any brain. World generation makes brains on other threads. */
  private static final AtomicInteger JOB_SITE_CHANGES = new AtomicInteger();

  private int changesAtLastSearch;
  private int sizeAtLastSearch;
  private boolean hasSiteAlone;

  public JobSiteRivalSearch(OneShot<LivingEntity> game) {
    super(GameSearch.JOB_SITE_RIVALS, game, MemoryModuleType.NEAREST_LIVING_ENTITIES);
  }

  public static void jobSiteChanged() {
    JOB_SITE_CHANGES.incrementAndGet();
  }

  /** What {@link BrainExtension#aperioculos$jobSiteHash} keeps. */
  public static int readSiteHash(Brain<?> brain) {
    Optional<GlobalPos> site = brain.getMemoryInternal(MemoryModuleType.JOB_SITE);
    return site == null || site.isEmpty() ? 0 : site.get().hashCode();
  }

  @Override
  boolean findsNobody(LivingEntity villager, List<LivingEntity> nearby, boolean isNewList) {
    int changes = JOB_SITE_CHANGES.get();
    if (isNewList || changes != changesAtLastSearch || nearby.size() != sizeAtLastSearch) {
      changesAtLastSearch = changes;
      sizeAtLastSearch = nearby.size();
      hasSiteAlone = hasSiteAlone(villager, nearby);
    }
    return hasSiteAlone;
  }

  /**
   * Health and professions change unannounced, so any who may share the site are left to the game.
   */
  private static boolean hasSiteAlone(LivingEntity villager, List<LivingEntity> nearby) {
    int site = siteHash(villager);
    if (site == 0 || !villager.getBrain().hasMemoryValue(MemoryModuleType.JOB_SITE)) {
      return false;
    }
    for (LivingEntity other : nearby) {
      if (siteHash(other) == site) {
        return false;
      }
    }
    return true;
  }

  private static int siteHash(LivingEntity entity) {
    return ((BrainExtension) entity.getBrain()).aperioculos$jobSiteHash();
  }

  @Override
  boolean emptyResult() {
    return true;
  }

  /** Of two rivals, one loses the site. */
  @Override
  boolean gameFindsNobody(ServerLevel level, LivingEntity villager, long time) {
    return super.gameFindsNobody(level, villager, time)
        && JOB_SITE_CHANGES.get() == changesAtLastSearch;
  }
}
