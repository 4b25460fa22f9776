package io.github.Sorcery_Dynasties.aperioculos.engine;

import io.github.Sorcery_Dynasties.aperioculos.AperiOculos;
import java.nio.ByteBuffer;

/** One level's handle in the engine. Whatever goes wrong behind it is an {@link EngineFailure}. */
public final class Channel {
  private final Frame frame = new Frame();
  private final Reply reply = new Reply();
  private final long handle;
  private ByteBuffer givenFrame;
  private ByteBuffer givenBodies;
  private ByteBuffer givenReply;

  public Channel() {
    try {
      handle = Native.open();
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  public Frame frame() {
    return frame;
  }

  /** Sends the frame. The reply lasts until the next exchange. */
  public Reply exchange(ByteBuffer bodies) {
    try {
      if (!reply.open(call(bodies))) {
        Native.fetch(handle, reply.buffer());
      }
      return reply;
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    } finally {
      frame.clear();
    }
  }

  private int call(ByteBuffer bodies) {
    if (frame.buffer() == givenFrame && bodies == givenBodies && reply.buffer() == givenReply) {
      return Native.callAgain(handle, frame.length());
    }
    givenFrame = frame.buffer();
    givenBodies = bodies;
    givenReply = reply.buffer();
    return Native.call(handle, givenFrame, frame.length(), bodies, givenReply);
  }

  /** Gives up the waiting operation. The frame goes first, as its answers must not outlive that. */
  public void abandon(ByteBuffer bodies) {
    exchange(bodies);
    try {
      Native.abandon(handle);
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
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
      AperiOculos.LOGGER.debug("A panic had closed the handle already", e);
    }
  }
}
