package net.minecraft.world.entity.ai.memory;

import aperioculos.host.Srg;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.hoglin.Hoglin;

public class MemoryModuleType<U> {
  @Srg("f_26372_")
  public static final MemoryModuleType<LivingEntity> ATTACK_TARGET = new MemoryModuleType<>();

  @Srg("f_26333_")
  public static final MemoryModuleType<Mob> NEAREST_VISIBLE_NEMESIS = new MemoryModuleType<>();

  @Srg("f_26343_")
  public static final MemoryModuleType<Hoglin> NEAREST_VISIBLE_HUNTABLE_HOGLIN =
      new MemoryModuleType<>();

  private MemoryModuleType() {}
}
