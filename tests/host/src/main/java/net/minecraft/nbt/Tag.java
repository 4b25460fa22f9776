package net.minecraft.nbt;

import aperioculos.host.Srg;

public interface Tag {
  @Srg("f_178194_")
  byte TAG_BYTE = 1;

  @Srg("f_178196_")
  byte TAG_INT = 3;

  @Srg("f_178197_")
  byte TAG_LONG = 4;

  @Srg("f_178198_")
  byte TAG_FLOAT = 5;

  @Srg("f_178199_")
  byte TAG_DOUBLE = 6;

  @Srg("f_178200_")
  byte TAG_BYTE_ARRAY = 7;

  @Srg("f_178201_")
  byte TAG_STRING = 8;

  @Srg("f_178202_")
  byte TAG_LIST = 9;

  @Srg("f_178203_")
  byte TAG_COMPOUND = 10;

  @Srg("f_178204_")
  byte TAG_INT_ARRAY = 11;

  @Srg("f_178206_")
  byte TAG_ANY_NUMERIC = 99;

  @Srg("m_7060_")
  byte getId();

  @Srg("m_6426_")
  Tag copy();

  @Srg("m_7916_")
  default String getAsString() {
    return toString();
  }
}
