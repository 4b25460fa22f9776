package net.minecraft.advancements;

import aperioculos.host.Srg;
import net.minecraft.resources.ResourceLocation;

public interface CriterionTrigger<T extends CriterionTriggerInstance> {
  @Srg("m_7295_")
  ResourceLocation getId();
}
