package aperioculos.host.events;

import com.mojang.logging.LogUtils;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import net.jodah.typetools.TypeResolver;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.GenericEvent;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.eventbus.api.IEventBusInvokeDispatcher;
import net.minecraftforge.eventbus.api.IEventListener;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/**
 * Forge's event bus: synchronous, over a snapshot of listeners; it logs and rethrows their faults.
 */
public final class Bus implements IEventBus {
  /** {@code filter} is the exact type argument of a generic event, or null for any. */
  private record Listener(
      Object owner,
      Class<?> type,
      java.lang.reflect.Type filter,
      EventPriority priority,
      boolean receiveCanceled,
      IEventListener action) {}

  private final Class<?> accepted;
  private final List<Listener> listeners = new ArrayList<>();
  private final Map<Class<?>, Listener[]> byEvent = new ConcurrentHashMap<>();
  private volatile boolean started;

  /** A bus for subtypes of {@code accepted}. It drops posts until it is started. */
  public Bus(Class<?> accepted) {
    this.accepted = accepted;
  }

  @Override
  public void start() {
    started = true;
  }

  @Override
  public boolean post(Event event) {
    return post(event, IEventListener::invoke);
  }

  @Override
  public boolean post(Event event, IEventBusInvokeDispatcher dispatcher) {
    if (!started) {
      return false;
    }
    Listener[] snapshot = byEvent.get(event.getClass());
    EventPriority phase = null;
    for (Listener listener : snapshot == null ? collect(event.getClass()) : snapshot) {
      if (listener.priority != phase) {
        phase = listener.priority;
        dispatcher.invoke(phase, event);
      }
      boolean wanted =
          listener.filter == null || listener.filter == ((GenericEvent<?>) event).getGenericType();
      if (wanted && (listener.receiveCanceled || !event.isCanceled())) {
        try {
          dispatcher.invoke(listener.action, event);
        } catch (Throwable thrown) {
          LogUtils.getLogger().error("A listener has thrown", thrown);
          throw thrown;
        }
      }
    }
    return event.isCanceled();
  }

  private synchronized Listener[] collect(Class<?> type) {
    return byEvent.computeIfAbsent(
        type,
        key ->
            listeners.stream()
                .filter(listener -> listener.type.isAssignableFrom(type))
                .sorted(Comparator.comparing(Listener::priority))
                .toArray(Listener[]::new));
  }

  private synchronized void add(Listener listener) {
    Class<?> type = listener.type;
    if (!accepted.isAssignableFrom(type)) {
      throw new IllegalArgumentException(type.getName() + " is not posted on this bus");
    }
    if (Arrays.stream(type.getDeclaredConstructors())
        .anyMatch(c -> c.getParameterCount() == 0 && Modifier.isPrivate(c.getModifiers()))) {
      throw new IllegalArgumentException(
          type.getName() + " hides the constructor that Forge needs");
    }
    listeners.add(listener);
    byEvent.clear();
  }

  @Override
  public synchronized void unregister(Object target) {
    listeners.removeIf(listener -> listener.owner == target);
    byEvent.clear();
  }

  @Override
  public void register(Object target) {
    boolean statics = target instanceof Class<?>;
    for (Method method : (statics ? (Class<?>) target : target.getClass()).getDeclaredMethods()) {
      SubscribeEvent mark = method.getAnnotation(SubscribeEvent.class);
      if (mark == null
          || method.isBridge()
          || Modifier.isStatic(method.getModifiers()) != statics) {
        continue;
      }
      if (method.getParameterCount() != 1 || Modifier.isPrivate(method.getModifiers())) {
        throw new IllegalArgumentException(method + " cannot subscribe to an event");
      }
      var filter =
          method.getGenericParameterTypes()[0] instanceof ParameterizedType generic
              ? generic.getActualTypeArguments()[0]
              : null;
      add(
          new Listener(
              target,
              method.getParameterTypes()[0],
              filter instanceof Class<?> ? filter : null,
              mark.priority(),
              mark.receiveCanceled(),
              caller(method, target)));
    }
  }

  private static IEventListener caller(Method method, Object target) {
    method.setAccessible(true);
    return event -> {
      try {
        method.invoke(target, event);
      } catch (ReflectiveOperationException e) {
        com.google.common.base.Throwables.throwIfUnchecked(e.getCause());
        throw new IllegalStateException(e);
      }
    };
  }

  @Override
  public <T extends Event> void addListener(Consumer<T> listener) {
    addListener(EventPriority.NORMAL, listener);
  }

  @Override
  public <T extends Event> void addListener(EventPriority priority, Consumer<T> listener) {
    addListener(priority, false, listener);
  }

  @Override
  public <T extends Event> void addListener(
      EventPriority priority, boolean receiveCanceled, Consumer<T> listener) {
    addListener(priority, receiveCanceled, eventOf(listener), listener);
  }

  @Override
  public <T extends Event> void addListener(
      EventPriority priority, boolean receiveCanceled, Class<T> type, Consumer<T> listener) {
    if (GenericEvent.class.isAssignableFrom(type)) {
      throw new IllegalArgumentException(type.getName() + " needs addGenericListener");
    }
    add(
        new Listener(
            listener,
            type,
            null,
            priority,
            receiveCanceled,
            event -> listener.accept(type.cast(event))));
  }

  @Override
  public <T extends GenericEvent<? extends F>, F> void addGenericListener(
      Class<F> filter, Consumer<T> listener) {
    addGenericListener(filter, EventPriority.NORMAL, false, eventOf(listener), listener);
  }

  @Override
  public <T extends GenericEvent<? extends F>, F> void addGenericListener(
      Class<F> filter,
      EventPriority priority,
      boolean receiveCanceled,
      Class<T> type,
      Consumer<T> listener) {
    add(
        new Listener(
            listener,
            type,
            filter,
            priority,
            receiveCanceled,
            event -> listener.accept(type.cast(event))));
  }

  @SuppressWarnings("unchecked")
  private static <T> Class<T> eventOf(Consumer<T> listener) {
    return (Class<T>) TypeResolver.resolveRawArgument(Consumer.class, listener.getClass());
  }
}
