package net.minecraftforge.eventbus.api;

import java.util.function.Consumer;

public interface IEventBus {
  void register(Object target);

  void unregister(Object target);

  <T extends Event> void addListener(Consumer<T> listener);

  <T extends Event> void addListener(EventPriority priority, Consumer<T> listener);

  <T extends Event> void addListener(
      EventPriority priority, boolean receiveCanceled, Consumer<T> listener);

  <T extends Event> void addListener(
      EventPriority priority, boolean receiveCanceled, Class<T> type, Consumer<T> listener);

  <T extends GenericEvent<? extends F>, F> void addGenericListener(
      Class<F> filter, Consumer<T> listener);

  <T extends GenericEvent<? extends F>, F> void addGenericListener(
      Class<F> filter,
      EventPriority priority,
      boolean receiveCanceled,
      Class<T> type,
      Consumer<T> listener);

  boolean post(Event event);

  boolean post(Event event, IEventBusInvokeDispatcher dispatcher);

  void start();
}
