package com.tacz.guns.api.entity;

import com.tacz.guns.resource.modifier.AttachmentCacheProperty;
import it.unimi.dsi.fastutil.Pair;
import java.util.Map;
import net.minecraft.world.entity.LivingEntity;

/** Stands in for TaCZ's. A shooter with the scoreboard tag "suppressor" has one on its gun. */
public interface IGunOperator {
  static IGunOperator fromLivingEntity(LivingEntity shooter) {
    return () ->
        new AttachmentCacheProperty(
            Map.of("silence", Pair.of(40, shooter.getTags().contains("suppressor"))));
  }

  AttachmentCacheProperty getCacheProperty();
}
