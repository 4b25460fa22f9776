package net.minecraftforge.eventbus.api;

public class Event {
  private boolean canceled;
  private EventPriority phase;

  public boolean isCancelable() {
    return getClass().isAnnotationPresent(Cancelable.class);
  }

  public boolean isCanceled() {
    return canceled;
  }

  public void setCanceled(boolean canceled) {
    if (!isCancelable()) {
      throw new UnsupportedOperationException(getClass().getName() + " cannot be cancelled");
    }
    this.canceled = canceled;
  }

  public EventPriority getPhase() {
    return phase;
  }

  /** Phases only advance, which is why an instance cannot be posted twice. */
  public void setPhase(EventPriority next) {
    if (phase != null && next.compareTo(phase) <= 0) {
      throw new IllegalArgumentException("The event is already in phase " + phase);
    }
    phase = next;
  }
}
