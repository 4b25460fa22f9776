package net.minecraft.world.entity.npc;

import aperioculos.host.Srg;

public class VillagerData {
  private final VillagerProfession profession;

  VillagerData(VillagerProfession profession) {
    this.profession = profession;
  }

  @Srg("m_35571_")
  public VillagerProfession getProfession() {
    return profession;
  }
}
