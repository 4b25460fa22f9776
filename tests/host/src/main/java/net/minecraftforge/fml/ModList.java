package net.minecraftforge.fml;

import aperioculos.host.HostOnly;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minecraftforge.forgespi.language.IModInfo;

public class ModList {
  private static final ModList INSTANCE = new ModList();

  /** A test may add an id here to pose as that mod. */
  @HostOnly
  public final Set<String> ids =
      new java.util.concurrent.CopyOnWriteArraySet<>(List.of("minecraft", "forge"));

  /** The ids that each mod depends on. A test may add a list here to pose as such a mod. */
  @HostOnly public final List<List<String>> dependencies = new CopyOnWriteArrayList<>();

  private ModList() {}

  public List<IModInfo> getMods() {
    return dependencies.stream().map(ModList::modThatNeeds).toList();
  }

  private static IModInfo modThatNeeds(List<String> ids) {
    return () -> ids.stream().<IModInfo.ModVersion>map(id -> () -> id).toList();
  }

  public static ModList get() {
    return INSTANCE;
  }

  public boolean isLoaded(String id) {
    return ids.contains(id);
  }
}
