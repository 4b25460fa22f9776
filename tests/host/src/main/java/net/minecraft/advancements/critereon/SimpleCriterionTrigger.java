package net.minecraft.advancements.critereon;

import aperioculos.host.Srg;
import com.google.gson.JsonObject;
import java.util.function.Predicate;
import net.minecraft.advancements.CriterionTrigger;
import net.minecraft.server.level.ServerPlayer;

/** The host loads no advancements, so no criterion ever listens. */
public abstract class SimpleCriterionTrigger<T extends AbstractCriterionTriggerInstance>
    implements CriterionTrigger<T> {
  @Srg("m_7214_")
  protected abstract T createInstance(
      JsonObject conditions, ContextAwarePredicate player, DeserializationContext context);

  @Srg("m_66234_")
  protected void trigger(ServerPlayer player, Predicate<T> matches) {}
}
