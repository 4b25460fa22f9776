package net.minecraft.world.level.saveddata;

import aperioculos.host.Srg;
import net.minecraft.nbt.CompoundTag;

public abstract class SavedData {

  @Srg("m_7176_")
  public abstract CompoundTag save(CompoundTag tag);

  /** The host never writes it. */
  @Srg("m_77762_")
  public void setDirty() {}
}
