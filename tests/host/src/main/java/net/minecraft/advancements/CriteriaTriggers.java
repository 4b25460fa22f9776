package net.minecraft.advancements;

import aperioculos.host.Srg;
import java.util.HashSet;
import java.util.Set;
import net.minecraft.resources.ResourceLocation;

public class CriteriaTriggers {
  private static final Set<ResourceLocation> IDS = new HashSet<>();

  @Srg("m_10595_")
  public static <T extends CriterionTrigger<?>> T register(T trigger) {
    if (!IDS.add(trigger.getId())) {
      throw new IllegalArgumentException(trigger.getId() + " is registered already");
    }
    return trigger;
  }
}
