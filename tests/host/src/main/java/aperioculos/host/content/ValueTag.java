package aperioculos.host.content;

import java.util.Arrays;
import java.util.Objects;
import net.minecraft.nbt.Tag;

/** A number or array in NBT, for the kinds that need no class of their own. */
public record ValueTag(byte id, Object value) implements Tag {
  @Override
  public byte getId() {
    return id;
  }

  @Override
  public Tag copy() {
    return this;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ValueTag tag && Objects.deepEquals(value, tag.value);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(new Object[] {value});
  }

  @Override
  public String toString() {
    return Arrays.deepToString(new Object[] {value}).replaceAll("^.|.$", "");
  }
}
