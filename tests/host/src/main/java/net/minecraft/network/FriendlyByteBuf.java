package net.minecraft.network;

import aperioculos.host.Srg;
import io.netty.buffer.ByteBuf;

/** Netty's only public wrapper swaps byte order, so two of them make a plain one. */
@SuppressWarnings("deprecation")
public class FriendlyByteBuf extends io.netty.buffer.SwappedByteBuf {
  public FriendlyByteBuf(ByteBuf bytes) {
    super(new io.netty.buffer.SwappedByteBuf(bytes));
  }

  @Srg("m_130130_")
  public FriendlyByteBuf writeVarInt(int value) {
    int rest = value;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      writeByte(rest | 0x80);
    }
    writeByte(rest);
    return this;
  }

  @Srg("m_130242_")
  public int readVarInt() {
    int group = readByte();
    return group < 0 ? group & 0x7F | readVarInt() << 7 : group;
  }
}
