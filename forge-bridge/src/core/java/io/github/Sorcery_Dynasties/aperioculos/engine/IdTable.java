package io.github.Sorcery_Dynasties.aperioculos.engine;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.function.ObjIntConsumer;
import javax.annotation.Nullable;

/** Numbers the things that records refer to, and describes each to the engine on first use. */
public final class IdTable<K> {
  private final Object2IntOpenHashMap<K> ids = new Object2IntOpenHashMap<>();
  private final String what;
  private final ObjIntConsumer<K> describe;

  /** Most sounds are of the same type as the one before, and hashing a type is dear. */
  @Nullable private K lastKey;

  private int lastId;

  public IdTable(String what, ObjIntConsumer<K> describe) {
    this.what = what;
    this.describe = describe;
    ids.defaultReturnValue(Wire.Codes.NONE);
  }

  public int idOf(K key) {
    if (key != lastKey) {
      lastId = lookUp(key);
      lastKey = key;
    }
    return lastId;
  }

  private int lookUp(K key) {
    int id = ids.getInt(key);
    if (id == Wire.Codes.NONE) {
      id = ids.size();
      if (id == Wire.Codes.MAX_DEFINITIONS) {
        throw new EngineFailure("more than " + id + " different " + what + " are in use");
      }
      describe.accept(key, id);
      ids.put(key, id);
    }
    return id;
  }

  public boolean hasRoomFor(K key) {
    return ids.size() < Wire.Codes.MAX_DEFINITIONS || ids.containsKey(key);
  }

  public int size() {
    return ids.size();
  }

  /** Starts again from 0 unless this many more would fit. No record may still hold a number. */
  public void makeRoomFor(int count) {
    if (ids.size() + count > Wire.Codes.MAX_DEFINITIONS) {
      ids.clear();
      lastKey = null;
    }
  }

  /** For when tags have changed. */
  public void describeAgain() {
    ids.object2IntEntrySet().forEach(entry -> describe.accept(entry.getKey(), entry.getIntValue()));
  }
}
