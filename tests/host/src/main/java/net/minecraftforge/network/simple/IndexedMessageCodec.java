package net.minecraftforge.network.simple;

import aperioculos.host.HostOnly;
import io.netty.buffer.Unpooled;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraftforge.network.NetworkEvent;

public class IndexedMessageCodec {
  @HostOnly
  public IndexedMessageCodec() {}

  /** One kind of message. */
  class MessageHandler<M> {
    Class<M> type;
    BiConsumer<M, FriendlyByteBuf> encoder;
    Function<FriendlyByteBuf, M> decoder;
    BiConsumer<M, Supplier<NetworkEvent.Context>> receiver;

    /** Encodes now, and decodes when the result is run. */
    Runnable post(Object message) {
      var bytes = new FriendlyByteBuf(Unpooled.buffer());
      encoder.accept(type.cast(message), bytes);
      return () -> {
        var context = new NetworkEvent.Context();
        receiver.accept(decoder.apply(bytes), () -> context);
        if (bytes.isReadable() || !context.getPacketHandled()) {
          throw new IllegalStateException(message + " was not wholly read and handled");
        }
      };
    }
  }
}
