package net.minecraft.world.entity;

import aperioculos.host.Srg;

public class MobType {
  @Srg("f_21640_")
  public static final MobType UNDEFINED = new MobType();

  @Srg("f_21641_")
  public static final MobType UNDEAD = new MobType();

  @Srg("f_21642_")
  public static final MobType ARTHROPOD = new MobType();

  @Srg("f_21643_")
  public static final MobType ILLAGER = new MobType();
}
