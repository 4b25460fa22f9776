package net.minecraft.world.entity.schedule;

import aperioculos.host.Srg;

public class Activity {
  @Srg("f_37979_")
  public static final Activity IDLE = new Activity();

  private Activity() {}
}
