package net.minecraft.world.entity.npc;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import com.google.common.collect.ImmutableSet;
import net.minecraft.world.level.block.Block;

public record VillagerProfession(@Srg("f_35603_") ImmutableSet<Block> secondaryPoi) {
  @HostOnly
  public VillagerProfession {}
}
