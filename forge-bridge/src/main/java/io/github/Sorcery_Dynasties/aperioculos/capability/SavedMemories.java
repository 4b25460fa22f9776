package io.github.Sorcery_Dynasties.aperioculos.capability;

import com.google.common.base.Enums;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.SenseIds;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.core.Direction;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.nbt.Tag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.capabilities.Capability;
import net.minecraftforge.common.capabilities.ICapabilityProvider;
import net.minecraftforge.common.util.INBTSerializable;
import net.minecraftforge.common.util.LazyOptional;

/**
 * Saves a mob's memories and profiles. Times are ages, so they stand still while the mob is not
 * loaded.
 */
final class SavedMemories implements ICapabilityProvider, INBTSerializable<CompoundTag> {
  private final LivingEntity mob;
  private final HearingCapabilityProvider hearing;

  SavedMemories(LivingEntity mob, HearingCapabilityProvider hearing) {
    this.mob = mob;
    this.hearing = hearing;
  }

  @Override
  public <T> LazyOptional<T> getCapability(Capability<T> capability, @Nullable Direction side) {
    return LazyOptional.empty();
  }

  @Override
  public CompoundTag serializeNBT() {
    LevelPerception perception = LevelPerception.of(mob.level());
    if (perception != null) {
      perception.storeMemories(mob);
    }
    StoredMemories stored = StoredMemories.of(mob);
    List<Memory> memories = stored == null ? List.of() : stored.read();
    var saved = new CompoundTag();
    if (!memories.isEmpty()) {
      var targets = new ListTag();
      memories.forEach(memory -> targets.add(save(memory)));
      saved.putString("dimension", StoredMemories.dimensionOf(mob.level()));
      saved.put("targets", targets);
    }
    SavedProfiles.save(mob, saved);
    return saved;
  }

  @Override
  public void deserializeNBT(CompoundTag saved) {
    // The predecessor never wrote this key, and we write it even if it is empty.
    hearing.trustLoadedMultiplier();
    SavedProfiles.load(mob, saved);
    if (saved.contains("targets")) {
      StoredMemories.load(
          mob,
          saved.getString("dimension"),
          saved.getList("targets", Tag.TAG_COMPOUND).stream()
              .map(CompoundTag.class::cast)
              .filter(target -> target.hasUUID("id"))
              .limit(Wire.Codes.MAX_MEMORIES_PER_MOB)
              .map(SavedMemories::load)
              .toList());
    }
  }

  private static CompoundTag save(Memory memory) {
    var saved = new CompoundTag();
    saved.putUUID("id", memory.target());
    saved.putDouble("awareness", memory.awareness());
    saved.putString("level", memory.level().name());
    saved.putBoolean("inSight", memory.inSight());
    saved.putDouble("x", memory.position().x);
    saved.putDouble("y", memory.position().y);
    saved.putDouble("z", memory.position().z);
    saved.putString("sense", SenseIds.nearestBuiltIn(memory.sense()).name());
    if (!SenseIds.isBuiltIn(memory.sense())) {
      saved.putString("senseId", memory.sense().toString());
    }
    saved.putInt("age", memory.age());
    saved.putInt("attackerTicksLeft", memory.attackerTicksLeft());
    return saved;
  }

  private static ResourceLocation loadSense(CompoundTag saved) {
    ResourceLocation id =
        saved.contains("senseId") ? ResourceLocation.tryParse(saved.getString("senseId")) : null;
    return id != null && SenseIds.admit(id)
        ? id
        : SenseIds.of(
            Enums.getIfPresent(Wire.Sense.class, saved.getString("sense")).or(Wire.Sense.SIGHT));
  }

  private static Memory load(CompoundTag saved) {
    return new Memory(
        saved.getUUID("id"),
        saved.getDouble("awareness"),
        Enums.getIfPresent(Wire.AlertLevel.class, saved.getString("level"))
            .or(Wire.AlertLevel.UNAWARE),
        saved.getBoolean("inSight"),
        new Vec3(saved.getDouble("x"), saved.getDouble("y"), saved.getDouble("z")),
        loadSense(saved),
        Math.max(0, saved.getInt("age")),
        Math.max(0, saved.getInt("attackerTicksLeft")));
  }
}
