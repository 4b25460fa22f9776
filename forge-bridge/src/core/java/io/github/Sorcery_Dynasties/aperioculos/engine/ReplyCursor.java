package io.github.Sorcery_Dynasties.aperioculos.engine;

import java.nio.ByteBuffer;

/** A cursor over the records of the engine's last reply. */
public final class ReplyCursor {
  private ByteBuffer buffer = RequestBuffer.allocate(1 << 16);
  private int length;
  private int at;
  private int end;

  public ByteBuffer buffer() {
    return buffer;
  }

  /** Moves to the next record, if there is one. */
  public boolean next() {
    if (end >= length) {
      return false;
    }
    at = end + Wire.Codes.HEADER_SIZE;
    end = at + buffer.getInt(at - Integer.BYTES);
    return true;
  }

  public void rewind() {
    end = 0;
  }

  /** Moves to the last record, and returns where its fields start. */
  public int last() {
    while (end < length) {
      next();
    }
    return at;
  }

  public int tag() {
    return buffer.getInt(at - Wire.Codes.HEADER_SIZE);
  }

  /** Of the record's fields and tail. */
  public int size() {
    return end - at;
  }

  /** Where the record's fields start. */
  public int at() {
    return at;
  }

  /** What follows the record's fields, which take {@code size} bytes. */
  public byte[] tail(int size) {
    var bytes = new byte[end - at - size];
    buffer.get(at + size, bytes);
    return bytes;
  }

  public void clear() {
    length = 0;
    end = 0;
  }

  /** Becomes a copy of another reply, which outlasts the next exchange. */
  public void copy(ReplyCursor other) {
    open(other.length);
    buffer.put(0, other.buffer, 0, length);
  }

  /** Starts on a new reply. Returns false if it did not fit; then there is room to fetch it. */
  boolean open(int replyLength) {
    length = replyLength;
    end = 0;
    boolean fitted = length <= buffer.capacity();
    if (!fitted) {
      buffer = RequestBuffer.allocate(length + length / 2);
    }
    return fitted;
  }
}
