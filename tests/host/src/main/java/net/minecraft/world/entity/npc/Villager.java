package net.minecraft.world.entity.npc;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.level.Level;

public class Villager extends PathfinderMob {
  private final VillagerData data;

  @HostOnly
  public Villager(Level level, EntityType<?> type, VillagerProfession profession) {
    super(type, level);
    data = new VillagerData(profession);
  }

  @Srg("m_7141_")
  public VillagerData getVillagerData() {
    return data;
  }
}
