package net.minecraft.world.entity.monster.piglin;

import aperioculos.host.HostOnly;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.monster.Monster;
import net.minecraft.world.level.Level;

/** Only a type to test for: no mob of the host is one. */
public abstract class Piglin extends Monster {
  @HostOnly
  protected Piglin(Level level, EntityType<?> type) {
    super(type, level);
  }
}
