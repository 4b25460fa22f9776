package de.maxhenkel.voicechat.api.events;

import java.util.function.Consumer;

public interface EventRegistration {
  /** The highest priority comes first. */
  <T extends Event> void registerEvent(Class<T> type, Consumer<T> listener, int priority);
}
