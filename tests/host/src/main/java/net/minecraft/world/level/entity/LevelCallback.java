package net.minecraft.world.level.entity;

import aperioculos.host.Srg;

public interface LevelCallback<T> {
  @Srg("m_141985_")
  void onTrackingStart(T entity);

  @Srg("m_141981_")
  void onTrackingEnd(T entity);
}
