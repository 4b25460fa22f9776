package net.minecraftforge.fml;

import aperioculos.host.HostOnly;
import java.util.List;
import java.util.Set;

public class ModList {
  private static final ModList INSTANCE = new ModList();

  /** A test may add an id here to pose as that mod. */
  @HostOnly
  public final Set<String> ids =
      new java.util.concurrent.CopyOnWriteArraySet<>(List.of("minecraft", "forge"));

  private ModList() {}

  public static ModList get() {
    return INSTANCE;
  }

  public boolean isLoaded(String id) {
    return ids.contains(id);
  }
}
