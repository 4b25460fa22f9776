package net.minecraft.advancements.critereon;

import aperioculos.host.Srg;
import com.google.gson.JsonObject;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.storage.loot.LootContext;

public class EntityPredicate {
  private EntityPredicate() {}

  @Srg("m_285855_")
  public static ContextAwarePredicate fromJson(
      JsonObject conditions, String key, DeserializationContext context) {
    throw new UnsupportedOperationException("The host has no advancements");
  }

  @Srg("m_36616_")
  public static LootContext createContext(ServerPlayer player, Entity entity) {
    throw new UnsupportedOperationException("The host has no advancements");
  }
}
