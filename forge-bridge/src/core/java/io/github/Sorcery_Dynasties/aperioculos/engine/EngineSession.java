package io.github.Sorcery_Dynasties.aperioculos.engine;

import java.nio.ByteBuffer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One level's handle in the engine. Whatever goes wrong behind it is an {@link EngineFailure}. */
public final class EngineSession {
  private static final Logger LOGGER = LoggerFactory.getLogger(EngineSession.class);

  private final RequestBuffer request = new RequestBuffer();
  private final ReplyCursor reply = new ReplyCursor();
  private final long handle;
  private ByteBuffer givenRequest;
  private ByteBuffer givenBodies;
  private ByteBuffer givenReply;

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
  public ReplyCursor exchange(ByteBuffer bodies) {
    try {
      if (!reply.open(call(bodies))) {
        Native.fetch(handle, reply.buffer());
      }
      return reply;
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    } finally {
      request.clear();
    }
  }

  private int call(ByteBuffer bodies) {
    if (request.buffer() == givenRequest && bodies == givenBodies && reply.buffer() == givenReply) {
      return Native.callAgain(handle, request.length());
    }
    givenRequest = request.buffer();
    givenBodies = bodies;
    givenReply = reply.buffer();
    return Native.call(handle, givenRequest, request.length(), bodies, givenReply);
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

  public void close() {
    try {
      Native.close(handle);
    } catch (RuntimeException e) {
      LOGGER.debug("A panic had closed the handle already", e);
    }
  }
}
