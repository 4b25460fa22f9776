package io.github.Sorcery_Dynasties.aperioculos.capability;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.bodies.OwnProfiles;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import net.minecraft.ResourceLocationException;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;
import org.slf4j.Logger;

/** The profiles that their owners want kept with an entity. */
final class SavedProfiles {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final String KEY = "profiles";

  private SavedProfiles() {}

  static void save(LivingEntity entity, CompoundTag into) {
    var profiles = new CompoundTag();
    OwnProfiles.of(entity)
        .byOwner()
        .forEach(
            (owner, profile) -> {
              if (profile.isSaved()) {
                profiles.putString(owner, profile.toml());
              }
            });
    if (!profiles.isEmpty()) {
      into.put(KEY, profiles);
    }
  }

  static void load(LivingEntity entity, CompoundTag from) {
    CompoundTag profiles = from.getCompound(KEY);
    for (String owner : profiles.getAllKeys()) {
      var profile = new OwnProfiles.Owned(profiles.getString(owner), true);
      try {
        var id = new ResourceLocation(owner);
        PerceptionRuntime.get()
            .changeProfiles(entity, profile.toml(), all -> all.with(id, profile));
      } catch (IllegalArgumentException | ResourceLocationException damaged) {
        LOGGER.warn("A damaged profile of the entity {} was left out", entity.getUUID(), damaged);
      }
    }
  }
}
