package net.minecraft.world.level.chunk;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.minecraft.core.IdMap;
import net.minecraft.network.FriendlyByteBuf;

/** 4,096 values, packed as the game packs block states and written in its wire format. */
public class PalettedContainer<T> {
  private static final int CELLS = 4096;
  private static final int NARROWEST = 4;
  private static final int WIDEST_PALETTE = 8;
  private final IdMap<T> ids;
  private final AtomicBoolean inUse = new AtomicBoolean();

  /** Never shrinks; unused once the entries are global ids. */
  private final List<T> palette = new ArrayList<>();

  private int bits;
  private int perLong;

  /** Divides by {@code perLong} without a division, so that reads cost what the game's do. */
  private int reciprocal;

  private long[] words = {};

  @HostOnly
  public PalettedContainer(IdMap<T> ids, T everywhere) {
    this.ids = ids;
    palette.add(everywhere);
  }

  @Srg("m_63087_")
  public T get(int x, int y, int z) {
    return get(y << 8 | z << 4 | x);
  }

  @Srg("m_63085_")
  protected T get(int cell) {
    if (bits == 0) {
      return palette.get(0);
    }
    int word = cell * reciprocal >>> 20;
    int entry = (int) (words[word] >>> (cell - word * perLong) * bits & (1L << bits) - 1);
    return bits > WIDEST_PALETTE ? ids.byId(entry) : palette.get(entry);
  }

  @Srg("m_63091_")
  public T getAndSet(int x, int y, int z, T value) {
    acquire();
    try {
      return getAndSetUnchecked(x, y, z, value);
    } finally {
      release();
    }
  }

  @Srg("m_63127_")
  public T getAndSetUnchecked(int x, int y, int z, T value) {
    return getAndSet(y << 8 | z << 4 | x, value);
  }

  @Srg("m_63096_")
  private T getAndSet(int cell, T value) {
    T old = get(cell);
    put(cell, value);
    return old;
  }

  @Srg("m_156470_")
  public void set(int x, int y, int z, T value) {
    acquire();
    try {
      set(y << 8 | z << 4 | x, value);
    } finally {
      release();
    }
  }

  @Srg("m_63132_")
  private void set(int cell, T value) {
    put(cell, value);
  }

  private void put(int cell, T value) {
    if (get(cell) != value) {
      if (bits <= WIDEST_PALETTE && !palette.contains(value)) {
        palette.add(value);
        if (palette.size() > 1 << bits) {
          widen();
        }
      }
      store(cell, value);
    }
  }

  private void widen() {
    List<T> values = IntStream.range(0, CELLS).mapToObj(this::get).toList();
    int globalBits = Integer.SIZE - Integer.numberOfLeadingZeros(ids.size() - 1);
    allocate(bits == WIDEST_PALETTE ? globalBits : Math.max(bits + 1, NARROWEST));
    for (int cell = 0; cell < CELLS; cell++) {
      store(cell, values.get(cell));
    }
  }

  private void allocate(int width) {
    bits = width;
    perLong = Long.SIZE / Math.max(bits, 1);
    reciprocal = (1 << 20) / perLong + 1;
    words = new long[bits == 0 ? 0 : (CELLS + perLong - 1) / perLong];
  }

  private void store(int cell, T value) {
    long entry = bits > WIDEST_PALETTE ? ids.getId(value) : palette.indexOf(value);
    int shift = cell % perLong * bits;
    words[cell / perLong] = words[cell / perLong] & ~((1L << bits) - 1 << shift) | entry << shift;
  }

  @Srg("m_63084_")
  public void acquire() {
    if (inUse.getAndSet(true)) {
      throw new IllegalStateException("A PalettedContainer was accessed from two threads");
    }
  }

  @Srg("m_63120_")
  public void release() {
    inUse.set(false);
  }

  @Srg("m_63109_")
  public boolean maybeHas(Predicate<T> test) {
    return bits > WIDEST_PALETTE || palette.stream().anyMatch(test);
  }

  /** An upper bound, as the game's is. */
  @Srg("m_63137_")
  public int getSerializedSize() {
    return 1 + 5 * (palette.size() + 2) + Long.BYTES * words.length;
  }

  @Srg("m_63118_")
  public void read(FriendlyByteBuf in) {
    allocate(in.readByte());
    palette.clear();
    int entries = bits == 0 ? 1 : bits <= WIDEST_PALETTE ? in.readVarInt() : 0;
    for (int i = 0; i < entries; i++) {
      palette.add(ids.byId(in.readVarInt()));
    }
    int count = in.readVarInt();
    for (int i = 0; i < count; i++) {
      words[i] = in.readLong();
    }
  }

  @Srg("m_63135_")
  public void write(FriendlyByteBuf out) {
    acquire();
    try {
      out.writeByte(bits);
      if (bits <= WIDEST_PALETTE) {
        if (bits > 0) {
          out.writeVarInt(palette.size());
        }
        for (int i = 0; i < palette.size(); i++) {
          out.writeVarInt(ids.getId(palette.get(i)));
        }
      }
      out.writeVarInt(words.length);
      for (long word : words) {
        out.writeLong(word);
      }
    } finally {
      release();
    }
  }
}
