package net.minecraft.advancements.critereon;

import aperioculos.host.Srg;
import net.minecraft.world.level.storage.loot.LootContext;

public class ContextAwarePredicate {
  private ContextAwarePredicate() {}

  @Srg("m_285831_")
  public boolean matches(LootContext context) {
    throw new UnsupportedOperationException("The host has no advancements");
  }
}
