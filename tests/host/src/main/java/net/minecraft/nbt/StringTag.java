package net.minecraft.nbt;

import aperioculos.host.Srg;

public class StringTag implements Tag {
  private final String text;

  private StringTag(String text) {
    this.text = text;
  }

  @Srg("m_129297_")
  public static StringTag valueOf(String text) {
    return new StringTag(text);
  }

  @Override
  public byte getId() {
    return TAG_STRING;
  }

  @Override
  public Tag copy() {
    return this;
  }

  @Override
  public String getAsString() {
    return text;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof StringTag tag && text.equals(tag.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return '"' + text + '"';
  }
}
