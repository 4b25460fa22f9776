package net.minecraftforge.common.capabilities;

import net.minecraftforge.common.util.LazyOptional;

public class Capability<T> {
  private final String name;
  boolean registered;

  Capability(String name) {
    this.name = name;
  }

  public String getName() {
    return name;
  }

  public boolean isRegistered() {
    return registered;
  }

  public <R> LazyOptional<R> orEmpty(Capability<R> asked, LazyOptional<T> instance) {
    return this == asked ? instance.cast() : LazyOptional.empty();
  }
}
