package net.minecraft.world.level.storage;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.level.saveddata.SavedData;

/** Lasts as long as the server: the host never writes it. */
public class DimensionDataStorage {

  private final Map<String, SavedData> byName = new HashMap<>();

  @HostOnly
  public DimensionDataStorage() {}

  @SuppressWarnings("unchecked")
  @Srg("m_164861_")
  public <T extends SavedData> T computeIfAbsent(
      Function<CompoundTag, T> load, Supplier<T> create, String name) {
    return (T) byName.computeIfAbsent(name, absent -> create.get());
  }
}
