package net.minecraft.world.level.block.state;

import aperioculos.host.Srg;
import net.minecraft.world.level.block.state.properties.Property;

public abstract class StateHolder<O, S> {

  StateHolder() {}

  @Srg("m_61143_")
  public <T extends Comparable<T>> T getValue(Property<T> property) {
    throw new UnsupportedOperationException("The host has no block properties");
  }

  @Srg("m_61124_")
  public <T extends Comparable<T>, V extends T> S setValue(Property<T> property, V value) {
    throw new UnsupportedOperationException("The host has no block properties");
  }
}
