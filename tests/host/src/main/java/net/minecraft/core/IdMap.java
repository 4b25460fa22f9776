package net.minecraft.core;

import aperioculos.host.Srg;

public interface IdMap<T> extends Iterable<T> {
  @Srg("m_7447_")
  int getId(T value);

  @Srg("m_7942_")
  T byId(int id);

  @Srg("m_13562_")
  int size();
}
