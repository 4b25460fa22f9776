package net.minecraft.world.entity.ai.village.poi;

import aperioculos.host.Srg;
import net.minecraft.resources.ResourceKey;

/** Only to compile against: the host never makes one. */
public abstract class PoiTypes {

  @Srg("f_218060_")
  public static final ResourceKey<PoiType> HOME = null;

  private PoiTypes() {}
}
