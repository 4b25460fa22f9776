package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.Srg;
import aperioculos.host.content.Species;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.world.entity.EntityType;

public class DefaultAttributes {
  private static final Map<EntityType<?>, AttributeSupplier> BY_TYPE = new ConcurrentHashMap<>();

  @Srg("m_22301_")
  public static boolean hasSupplier(EntityType<?> type) {
    return type.species.kind().isLiving();
  }

  @Srg("m_22297_")
  public static AttributeSupplier getSupplier(EntityType<?> type) {
    return BY_TYPE.computeIfAbsent(
        type,
        key -> {
          var supplier = new AttributeSupplier();
          supplier.bases.put(Attributes.MAX_HEALTH, Attributes.MAX_HEALTH.getDefaultValue());
          if (!Double.isNaN(key.species.followRange())) {
            supplier.bases.put(Attributes.FOLLOW_RANGE, key.species.followRange());
          }
          // The game's values differ by type; the host has one for all.
          supplier.bases.put(Attributes.MOVEMENT_SPEED, 0.25);
          if (key.species.kind() == Species.Kind.MONSTER) {
            supplier.bases.put(Attributes.ATTACK_DAMAGE, 3.0);
          }
          return supplier;
        });
  }
}
