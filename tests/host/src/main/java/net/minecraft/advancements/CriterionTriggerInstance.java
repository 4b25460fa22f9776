package net.minecraft.advancements;

public interface CriterionTriggerInstance {}
