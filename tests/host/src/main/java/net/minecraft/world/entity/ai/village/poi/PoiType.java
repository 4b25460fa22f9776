package net.minecraft.world.entity.ai.village.poi;

import aperioculos.host.HostOnly;

public record PoiType() {
  @HostOnly
  public PoiType {}
}
