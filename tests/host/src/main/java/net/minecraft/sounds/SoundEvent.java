package net.minecraft.sounds;

import aperioculos.host.Srg;
import net.minecraft.resources.ResourceLocation;

public class SoundEvent {
  private final ResourceLocation location;

  private SoundEvent(ResourceLocation location) {
    this.location = location;
  }

  @Srg("m_262824_")
  public static SoundEvent createVariableRangeEvent(ResourceLocation location) {
    return new SoundEvent(location);
  }

  @Srg("m_11660_")
  public ResourceLocation getLocation() {
    return location;
  }
}
