package net.minecraft.world.entity.ai.sensing;

import aperioculos.host.Srg;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.level.Level;

/** It looks only at the block under the villager. */
public class SecondaryPoiSensor extends Sensor<Villager> {
  public SecondaryPoiSensor() {}

  @Srg("m_5578_")
  @Override
  protected void doTick(ServerLevel level, Villager owner) {
    BlockPos pos = owner.blockPosition().offset(0, -1, 0);
    if (owner
        .getVillagerData()
        .getProfession()
        .secondaryPoi()
        .contains(level.getBlockState(pos).getBlock())) {
      owner
          .getBrain()
          .setMemory(
              MemoryModuleType.SECONDARY_JOB_SITE, List.of(GlobalPos.of(Level.OVERWORLD, pos)));
    } else {
      owner.getBrain().eraseMemory(MemoryModuleType.SECONDARY_JOB_SITE);
    }
  }
}
