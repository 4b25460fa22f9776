package net.minecraft.world.level.block.state.properties;

/** Only to compile against: the host never makes one. */
public abstract class EnumProperty<T extends Enum<T>> extends Property<T> {

  private EnumProperty() {}
}
