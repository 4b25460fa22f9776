package io.github.Sorcery_Dynasties.aperioculos.engine;

import java.nio.ByteBuffer;

/**
 * The library's entry points; {@code native/jni} documents them. A panic, a stale handle or a bad
 * buffer comes back as a runtime exception.
 */
public final class Native {
  private Native() {}

  public static native int version();

  public static native long open();

  public static native void close(long handle);

  public static native int openCount();

  /** Returns the reply's length. If the buffer is too small, {@link #fetch} gets the reply. */
  public static native int call(
      long handle, ByteBuffer frame, int length, ByteBuffer bodies, ByteBuffer reply);

  /** A quicker {@link #call} with the buffers of the last one, which the library keeps alive. */
  public static native int callAgain(long handle, int length);

  public static native int fetch(long handle, ByteBuffer reply);

  public static native void abandon(long handle);

  public static native int line(
      long handle, double fromX, double fromY, double fromZ, double toX, double toY, double toZ);

  /** Fills the reply with a code for each six doubles, and returns how many there are. */
  public static native int lines(long handle, ByteBuffer ends, ByteBuffer reply);

  public static native byte[] checkConfig(byte[] fileName, byte[] text, byte[] knownNames);

  public static native byte[] traits(byte[] configText, byte[] kind);

  public static native boolean watches(byte[] configText, byte[] observerKind, byte[] targetKind);

  /** For tests: arms one of {@link Wire.Faults}. */
  public static native void armFault(int fault);
}
