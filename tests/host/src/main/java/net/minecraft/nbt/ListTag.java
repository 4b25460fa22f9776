package net.minecraft.nbt;

import aperioculos.host.Srg;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

public class ListTag extends java.util.AbstractList<Tag> implements Tag {
  private final List<Tag> elements = new ArrayList<>();

  @Override
  public byte getId() {
    return TAG_LIST;
  }

  @Srg("m_6426_")
  @Override
  public ListTag copy() {
    return stream().map(Tag::copy).collect(Collectors.toCollection(ListTag::new));
  }

  @Override
  public int size() {
    return elements.size();
  }

  @Override
  public Tag get(int index) {
    return elements.get(index);
  }

  @Override
  public void add(int index, Tag element) {
    if (!isEmpty() && get(0).getId() != element.getId()) {
      throw new UnsupportedOperationException("A list holds one kind of tag");
    }
    elements.add(index, element);
  }

  @Srg("m_128728_")
  public CompoundTag getCompound(int index) {
    return index < size() && get(index) instanceof CompoundTag tag ? tag : new CompoundTag();
  }

  @Srg("m_128772_")
  public double getDouble(int index) {
    return index < size() ? CompoundTag.number(get(index)).doubleValue() : 0;
  }

  @Srg("m_128775_")
  public float getFloat(int index) {
    return (float) getDouble(index);
  }
}
