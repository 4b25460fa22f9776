package net.minecraft.advancements.critereon;

import net.minecraft.advancements.CriterionTriggerInstance;
import net.minecraft.resources.ResourceLocation;

public abstract class AbstractCriterionTriggerInstance implements CriterionTriggerInstance {
  public AbstractCriterionTriggerInstance(ResourceLocation trigger, ContextAwarePredicate player) {}
}
