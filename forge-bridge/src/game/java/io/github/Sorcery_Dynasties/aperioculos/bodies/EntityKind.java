package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConditionTest;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigSubject;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.util.BitSet;
import javax.annotation.Nullable;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;

/** Entities that the config can't tell apart. */
public record EntityKind(
    EntityType<?> type, boolean undead, BitSet conditions, @Nullable String profile)
    implements ConfigSubject {
  public static EntityKind of(LivingEntity entity) {
    return of(entity, OwnProfiles.of(entity).merged());
  }

  public static EntityKind of(LivingEntity entity, @Nullable String profile) {
    return new EntityKind(
        entity.getType(), GameCalls.isUndead(entity), ConditionTest.NONE, profile);
  }

  /** With the conditions that choose its profiles. */
  public static EntityKind ofObserver(LivingEntity entity, Settings settings) {
    return of(entity)
        .meeting(ConditionReader.read(settings.conditions().forProfile(), entity.level(), entity));
  }

  static EntityKind ofType(EntityType<?> type, boolean undead) {
    return new EntityKind(type, undead, ConditionTest.NONE, null);
  }

  EntityKind meeting(BitSet met) {
    return met.isEmpty() ? this : new EntityKind(type, undead, met, profile);
  }

  @Override
  public Identity identity() {
    return ConfigNames.of(type, undead);
  }
}
