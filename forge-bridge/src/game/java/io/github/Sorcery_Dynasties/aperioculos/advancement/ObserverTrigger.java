package io.github.Sorcery_Dynasties.aperioculos.advancement;

import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import net.minecraft.advancements.critereon.AbstractCriterionTriggerInstance;
import net.minecraft.advancements.critereon.ContextAwarePredicate;
import net.minecraft.advancements.critereon.DeserializationContext;
import net.minecraft.advancements.critereon.EntityPredicate;
import net.minecraft.advancements.critereon.SimpleCriterionTrigger;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.LivingEntity;

/** A trigger for a player, whose condition {@code entity} is about the mob that perceives. */
final class ObserverTrigger extends SimpleCriterionTrigger<ObserverTrigger.Criterion> {
  private final ResourceLocation id;

  /** Whether an advancement with this trigger has been loaded. */
  volatile boolean isUsed;

  static final class Criterion extends AbstractCriterionTriggerInstance {
    private final ContextAwarePredicate observer;

    private Criterion(
        ResourceLocation id, ContextAwarePredicate player, ContextAwarePredicate observer) {
      super(id, player);
      this.observer = observer;
    }
  }

  ObserverTrigger(String name) {
    id = new ResourceLocation(Platform.MOD_ID, name);
  }

  @Override
  public ResourceLocation getId() {
    return id;
  }

  @Override
  protected Criterion createInstance(
      JsonObject conditions, ContextAwarePredicate player, DeserializationContext context) {
    isUsed = true;
    return new Criterion(id, player, EntityPredicate.fromJson(conditions, "entity", context));
  }

  void fire(ServerPlayer player, LivingEntity observer) {
    try {
      trigger(
          player,
          criterion -> criterion.observer.matches(EntityPredicate.createContext(player, observer)));
    } catch (Throwable thrown) {
      ModErrors.report(thrown, this, "in an advancement of the trigger " + id);
    }
  }
}
