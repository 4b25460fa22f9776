package io.github.Sorcery_Dynasties.aperioculos.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/** The records that wait for the next call. A tail extends the record that was begun last. */
public final class RequestBuffer {
  private static final int KEPT_CAPACITY = 1 << 18;

  private ByteBuffer buffer = allocate(KEPT_CAPACITY);
  private int length;
  private int recordStart;

  /** Direct, little-endian and aligned to a cache line. */
  public static ByteBuffer allocate(int capacity) {
    int line = 64;
    return ByteBuffer.allocateDirect(capacity + 2 * line)
        .alignedSlice(line)
        .slice(0, capacity)
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns where the record's fields start. */
  int begin(int tag, int size) {
    int at = reserve(Wire.Codes.HEADER_SIZE + size);
    buffer.putInt(at, tag).putInt(at + Integer.BYTES, size);
    recordStart = at + Wire.Codes.HEADER_SIZE;
    return recordStart;
  }

  public void tail(BitSet bits) {
    if (!bits.isEmpty()) {
      tail(bits.toByteArray());
    }
  }

  public void tail(byte[] bytes) {
    tail(bytes, 0, bytes.length);
  }

  public void tail(byte[] bytes, int from, int count) {
    int at = extend(count);
    buffer.put(at, bytes, from, count);
  }

  public void tail(IntArrayList numbers) {
    int at = extend(numbers.size() * Integer.BYTES);
    for (int i = 0; i < numbers.size(); i++) {
      buffer.putInt(at + i * Integer.BYTES, numbers.getInt(i));
    }
  }

  public void tail(double... numbers) {
    int at = extend(numbers.length * Double.BYTES);
    for (int i = 0; i < numbers.length; i++) {
      buffer.putDouble(at + i * Double.BYTES, numbers[i]);
    }
  }

  ByteBuffer buffer() {
    return buffer;
  }

  int length() {
    return length;
  }

  /** Takes off the bytes that have been sent. Records that came meanwhile stay. */
  void dropSent(int sent) {
    int rest = length - sent;
    ByteBuffer before = buffer;
    // One burst, such as the first scan after a teleport, must not hold megabytes for good.
    if (buffer.capacity() > 16 * KEPT_CAPACITY && length < KEPT_CAPACITY) {
      buffer = allocate(KEPT_CAPACITY);
    }
    if (rest > 0) {
      buffer.put(0, before, sent, rest);
    }
    length = rest;
  }

  private int extend(int count) {
    int at = reserve(count);
    buffer.putInt(recordStart - Integer.BYTES, length - recordStart);
    return at;
  }

  private int reserve(int count) {
    int at = length;
    if (at + count > buffer.capacity()) {
      buffer = allocate(2 * (at + count)).put(0, buffer, 0, at);
    }
    length += count;
    return at;
  }
}
