package net.minecraft.world.level.block.state.properties;

/** Only to compile against: the host never makes one. */
public abstract class BooleanProperty extends Property<Boolean> {

  private BooleanProperty() {}
}
