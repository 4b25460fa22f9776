package net.minecraftforge.eventbus.api;

public interface IEventListener {
  void invoke(Event event);
}
