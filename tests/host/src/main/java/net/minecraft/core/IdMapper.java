package net.minecraft.core;

import aperioculos.host.HostOnly;

public abstract class IdMapper<T> implements IdMap<T> {
  @HostOnly
  protected IdMapper() {}
}
