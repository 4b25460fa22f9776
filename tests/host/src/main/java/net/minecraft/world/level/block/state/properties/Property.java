package net.minecraft.world.level.block.state.properties;

/** Only to compile against: the host never makes one. */
public abstract class Property<T extends Comparable<T>> {

  Property() {}
}
