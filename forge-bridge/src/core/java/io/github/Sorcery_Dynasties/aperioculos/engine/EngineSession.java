package io.github.Sorcery_Dynasties.aperioculos.engine;

import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import javax.annotation.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One level's handle in the engine. Whatever goes wrong behind it is an {@link EngineFailure}. */
public final class EngineSession {
  private static final Logger LOGGER = LoggerFactory.getLogger(EngineSession.class);

  private final RequestBuffer request = new RequestBuffer();
  private final ReplyCursor reply = new ReplyCursor();
  private final long handle;
  private final Runnable makeCall = this::makeCallOnce;

  // The latest call's arguments and outcome, which the lock hands from thread to thread.
  private ByteBuffer frame;
  private int frameLength;
  private ByteBuffer bodies;
  private boolean isCallDue;
  @Nullable private Throwable failure;

  /** Null unless the library holds all three buffers, with this one for replies. */
  @Nullable private ByteBuffer givenReply;

  public EngineSession() {
    try {
      handle = Native.open();
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  public RequestBuffer request() {
    return request;
  }

  /** Sends the request. The reply lasts until the next exchange. */
  public ReplyCursor exchange(ByteBuffer bodyRecords) {
    prepare(bodyRecords);
    call();
    return takeReply();
  }

  /**
   * The first half of an exchange, whose call the worker may make. Until {@link #join}, the request
   * takes records for the next exchange, and nothing may write to the bodies.
   */
  public void start(ByteBuffer bodyRecords, @Nullable Executor worker) {
    synchronized (this) {
      prepare(bodyRecords);
      isCallDue = true;
    }
    if (worker != null) {
      worker.execute(makeCall);
    }
  }

  /** Waits for the worker, or makes the call if no worker has begun it. */
  public ReplyCursor join() {
    makeCallOnce();
    return takeReply();
  }

  private synchronized void makeCallOnce() {
    if (isCallDue) {
      isCallDue = false;
      call();
    }
  }

  private void prepare(ByteBuffer bodyRecords) {
    if (frame != request.buffer() || bodies != bodyRecords) {
      frame = request.buffer();
      bodies = bodyRecords;
      givenReply = null;
    }
    frameLength = request.length();
  }

  private void call() {
    try {
      int length;
      if (givenReply == reply.buffer()) {
        length = Native.callAgain(handle, frameLength);
      } else {
        givenReply = reply.buffer();
        length = Native.call(handle, frame, frameLength, bodies, givenReply);
      }
      if (!reply.open(length)) {
        Native.fetch(handle, reply.buffer());
      }
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
    }
  }

  private ReplyCursor takeReply() {
    request.dropSent(frameLength);
    if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw new EngineFailure((RuntimeException) failure);
    }
    return reply;
  }

  /** One of the {@code LINE} codes, by what the engine has been sent. */
  public int line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    try {
      return Native.line(handle, fromX, fromY, fromZ, toX, toY, toZ);
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  public int lines(ByteBuffer ends, ByteBuffer codes) {
    try {
      return Native.lines(handle, ends, codes);
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  public synchronized void close() {
    isCallDue = false;
    try {
      Native.close(handle);
    } catch (RuntimeException e) {
      LOGGER.debug("A panic had closed the handle already", e);
    }
  }
}
