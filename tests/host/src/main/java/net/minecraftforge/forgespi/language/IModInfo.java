package net.minecraftforge.forgespi.language;

import java.util.List;

public interface IModInfo {
  List<? extends ModVersion> getDependencies();

  interface ModVersion {
    String getModId();
  }
}
