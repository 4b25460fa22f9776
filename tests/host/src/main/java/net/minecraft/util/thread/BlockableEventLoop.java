package net.minecraft.util.thread;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

public abstract class BlockableEventLoop<R extends Runnable> implements Executor {
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

  @HostOnly
  protected BlockableEventLoop() {}

  @Srg("m_6304_")
  protected abstract Thread getRunningThread();

  @Srg("m_18695_")
  public boolean isSameThread() {
    return Thread.currentThread() == getRunningThread();
  }

  /** At once on the loop's own thread; from any other, between ticks. */
  @Override
  public void execute(Runnable task) {
    if (isSameThread()) {
      task.run();
    } else {
      tasks.add(task);
    }
  }

  @Srg("m_18699_")
  protected void runAllTasks() {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }
}
