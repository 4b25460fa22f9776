package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigSubject;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import javax.annotation.Nullable;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;

/** Entities that the config can't tell apart. */
public record EntityKind(EntityType<?> type, boolean undead, @Nullable String profile)
    implements ConfigSubject {
  public static EntityKind of(LivingEntity entity) {
    return of(entity, OwnProfiles.of(entity).merged());
  }

  public static EntityKind of(LivingEntity entity, @Nullable String profile) {
    return new EntityKind(entity.getType(), GameCalls.isUndead(entity), profile);
  }

  @Override
  public Identity identity() {
    return ConfigNames.of(type, undead);
  }
}
