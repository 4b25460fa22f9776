package net.minecraftforge.fml.event.lifecycle;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

public class ParallelDispatchEvent extends Event implements IModBusEvent {
  private final Executor afterwards;

  ParallelDispatchEvent(Executor afterwards) {
    this.afterwards = afterwards;
  }

  public CompletableFuture<Void> enqueueWork(Runnable work) {
    return CompletableFuture.runAsync(work, afterwards);
  }
}
