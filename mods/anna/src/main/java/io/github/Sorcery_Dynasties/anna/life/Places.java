package io.github.Sorcery_Dynasties.anna.life;

import net.minecraft.core.GlobalPos;
import net.minecraft.core.registries.Registries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtUtils;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;

/** Saves a place in any dimension. */
final class Places {
  private static final String DIMENSION = "Dimension";

  private Places() {}

  static CompoundTag save(GlobalPos place) {
    CompoundTag tag = NbtUtils.writeBlockPos(place.pos());
    tag.putString(DIMENSION, place.dimension().location().toString());
    return tag;
  }

  static GlobalPos load(CompoundTag tag) {
    return GlobalPos.of(
        ResourceKey.create(Registries.DIMENSION, new ResourceLocation(tag.getString(DIMENSION))),
        NbtUtils.readBlockPos(tag));
  }
}
