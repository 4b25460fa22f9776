package net.minecraft.world.entity.monster.hoglin;

import aperioculos.host.HostOnly;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.level.Level;

public class Hoglin extends PathfinderMob {
  @HostOnly
  public Hoglin(Level level, EntityType<?> type) {
    super(type, level);
  }
}
