package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.MobType;

/** Entities that the config can't tell apart. {@code profile} is a mod's override, as TOML. */
public record EntityKind(EntityType<?> type, boolean undead, @Nullable String profile) {
  /** The game has no such tag, but configs have always named it. */
  public static final String UNDEAD_TAG = "minecraft:undead";

  public static EntityKind of(LivingEntity entity) {
    return of(entity, ((LivingEntityExtension) entity).aperioculos$profile());
  }

  public static EntityKind of(LivingEntity entity, @Nullable String profile) {
    return new EntityKind(entity.getType(), entity.getMobType() == MobType.UNDEAD, profile);
  }

  public Identity identity() {
    Stream<String> implied = undead ? Stream.of(UNDEAD_TAG) : Stream.empty();
    return new Identity(
        EntityType.getKey(type).toString(),
        Stream.concat(Identity.names(type.getTags()), implied).toList(),
        type.getCategory().getName());
  }
}
