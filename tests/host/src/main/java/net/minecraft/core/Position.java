package net.minecraft.core;

import aperioculos.host.Srg;

public interface Position {
  @Srg("m_7096_")
  double x();

  @Srg("m_7098_")
  double y();

  @Srg("m_7094_")
  double z();
}
