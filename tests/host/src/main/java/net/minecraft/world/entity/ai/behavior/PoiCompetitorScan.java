package net.minecraft.world.entity.ai.behavior;

import aperioculos.host.Srg;
import java.util.List;
import net.minecraft.core.GlobalPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;

/** All are equally experienced here, so whoever finds a rival gives way. */
public class PoiCompetitorScan {
  private PoiCompetitorScan() {}

  @Srg("m_257502_")
  public static BehaviorControl<LivingEntity> create() {
    return new OneShot<>() {
      @Override
      public boolean trigger(ServerLevel level, LivingEntity owner, long time) {
        return giveWayToRival(owner);
      }
    };
  }

  private static boolean giveWayToRival(LivingEntity owner) {
    GlobalPos site = owner.getBrain().getMemory(MemoryModuleType.JOB_SITE).orElse(null);
    List<LivingEntity> nearby =
        owner.getBrain().getMemory(MemoryModuleType.NEAREST_LIVING_ENTITIES).orElse(null);
    if (site == null || nearby == null) {
      return false;
    }
    for (LivingEntity other : nearby) {
      if (other.isAlive() && other.getBrain().isMemoryValue(MemoryModuleType.JOB_SITE, site)) {
        owner.getBrain().eraseMemory(MemoryModuleType.JOB_SITE);
      }
    }
    return true;
  }
}
