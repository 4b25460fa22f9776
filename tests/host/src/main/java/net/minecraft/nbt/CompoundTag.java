package net.minecraft.nbt;

import aperioculos.host.Srg;
import aperioculos.host.content.ValueTag;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** As in the game, a missing or mistyped entry reads as zero or empty. */
public class CompoundTag implements Tag {
  private final Map<String, Tag> entries = new TreeMap<>();

  static Number number(Tag tag) {
    return tag instanceof ValueTag plain && plain.value() instanceof Number number ? number : 0;
  }

  @Override
  public byte getId() {
    return TAG_COMPOUND;
  }

  @Srg("m_6426_")
  @Override
  public CompoundTag copy() {
    var copy = new CompoundTag();
    entries.forEach((key, tag) -> copy.put(key, tag.copy()));
    return copy;
  }

  @Srg("m_128431_")
  public Set<String> getAllKeys() {
    return entries.keySet();
  }

  @Srg("m_128456_")
  public boolean isEmpty() {
    return entries.isEmpty();
  }

  @Srg("m_128441_")
  public boolean contains(String key) {
    return entries.containsKey(key);
  }

  @Srg("m_128425_")
  public boolean contains(String key, int type) {
    return contains(key)
        && (type == TAG_ANY_NUMERIC ? get(key).getId() <= TAG_DOUBLE : get(key).getId() == type);
  }

  @Srg("m_128423_")
  public Tag get(String key) {
    return entries.get(key);
  }

  @Srg("m_128365_")
  public Tag put(String key, Tag tag) {
    return entries.put(key, Objects.requireNonNull(tag));
  }

  @Srg("m_128473_")
  public void remove(String key) {
    entries.remove(key);
  }

  @Srg("m_128344_")
  public void putByte(String key, byte value) {
    put(key, new ValueTag(TAG_BYTE, value));
  }

  @Srg("m_128379_")
  public void putBoolean(String key, boolean value) {
    putByte(key, (byte) (value ? 1 : 0));
  }

  @Srg("m_128405_")
  public void putInt(String key, int value) {
    put(key, new ValueTag(TAG_INT, value));
  }

  @Srg("m_128356_")
  public void putLong(String key, long value) {
    put(key, new ValueTag(TAG_LONG, value));
  }

  @Srg("m_128350_")
  public void putFloat(String key, float value) {
    put(key, new ValueTag(TAG_FLOAT, value));
  }

  @Srg("m_128347_")
  public void putDouble(String key, double value) {
    put(key, new ValueTag(TAG_DOUBLE, value));
  }

  @Srg("m_128359_")
  public void putString(String key, String value) {
    put(key, StringTag.valueOf(value));
  }

  @Srg("m_128382_")
  public void putByteArray(String key, byte[] value) {
    put(key, new ValueTag(TAG_BYTE_ARRAY, value.clone()));
  }

  @Srg("m_128362_")
  public void putUUID(String key, UUID value) {
    long high = value.getMostSignificantBits();
    long low = value.getLeastSignificantBits();
    put(
        key,
        new ValueTag(
            TAG_INT_ARRAY,
            new int[] {(int) (high >> 32), (int) high, (int) (low >> 32), (int) low}));
  }

  @Srg("m_128445_")
  public byte getByte(String key) {
    return number(get(key)).byteValue();
  }

  @Srg("m_128471_")
  public boolean getBoolean(String key) {
    return getByte(key) != 0;
  }

  @Srg("m_128451_")
  public int getInt(String key) {
    return number(get(key)).intValue();
  }

  @Srg("m_128454_")
  public long getLong(String key) {
    return number(get(key)).longValue();
  }

  @Srg("m_128457_")
  public float getFloat(String key) {
    return number(get(key)).floatValue();
  }

  @Srg("m_128459_")
  public double getDouble(String key) {
    return number(get(key)).doubleValue();
  }

  @Srg("m_128461_")
  public String getString(String key) {
    return get(key) instanceof StringTag tag ? tag.getAsString() : "";
  }

  @Srg("m_128463_")
  public byte[] getByteArray(String key) {
    return get(key) instanceof ValueTag tag && tag.value() instanceof byte[] bytes
        ? bytes.clone()
        : new byte[0];
  }

  @Srg("m_128469_")
  public CompoundTag getCompound(String key) {
    return get(key) instanceof CompoundTag tag ? tag : new CompoundTag();
  }

  @Srg("m_128437_")
  public ListTag getList(String key, int type) {
    return get(key) instanceof ListTag list && (list.isEmpty() || list.get(0).getId() == type)
        ? list
        : new ListTag();
  }

  @Srg("m_128403_")
  public boolean hasUUID(String key) {
    return contains(key, TAG_INT_ARRAY);
  }

  @Srg("m_128342_")
  public UUID getUUID(String key) {
    if (!hasUUID(key)) {
      throw new IllegalArgumentException(key + " is not a UUID");
    }
    ByteBuffer bytes = ByteBuffer.allocate(16);
    bytes.asIntBuffer().put((int[]) ((ValueTag) get(key)).value());
    return new UUID(bytes.getLong(), bytes.getLong());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof CompoundTag tag && entries.equals(tag.entries);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  @Override
  public String toString() {
    return entries.toString();
  }

  @Srg("m_128391_")
  public CompoundTag merge(CompoundTag other) {
    throw new UnsupportedOperationException("The host has no merging of tags");
  }
}
