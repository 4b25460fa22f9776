package io.github.Sorcery_Dynasties.aperioculos.sound;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/** A list that keeps its elements when it is emptied, so that a sound allocates nothing. */
final class ReusableSoundList extends AbstractList<QueuedSound> {
  private QueuedSound[] items = {};
  private int size;

  /** Adds an element, which holds whatever it held before. */
  QueuedSound addReused() {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size + 1);
      Arrays.setAll(items, index -> index < size ? items[index] : new QueuedSound());
    }
    return items[size++];
  }

  void dropLast() {
    items[--size].clear();
  }

  @Override
  public QueuedSound get(int index) {
    return items[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void clear() {
    while (size > 0) {
      dropLast();
    }
  }
}
