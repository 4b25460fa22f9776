package net.minecraftforge.eventbus.api;

public class GenericEvent<T> extends Event {
  private final Class<T> type;

  protected GenericEvent(Class<T> type) {
    this.type = type;
  }

  public java.lang.reflect.Type getGenericType() {
    return type;
  }
}
