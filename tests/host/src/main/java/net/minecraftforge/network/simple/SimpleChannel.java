package net.minecraftforge.network.simple;

import aperioculos.host.HostOnly;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.minecraft.network.Connection;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraftforge.network.NetworkDirection;
import net.minecraftforge.network.NetworkEvent;

public class SimpleChannel {
  private final Map<Class<?>, IndexedMessageCodec.MessageHandler<?>> handlers = new HashMap<>();

  @HostOnly
  public SimpleChannel() {}

  public <M> IndexedMessageCodec.MessageHandler<M> registerMessage(
      int index,
      Class<M> type,
      BiConsumer<M, FriendlyByteBuf> encoder,
      Function<FriendlyByteBuf, M> decoder,
      BiConsumer<M, Supplier<NetworkEvent.Context>> receiver,
      Optional<NetworkDirection> direction) {
    IndexedMessageCodec.MessageHandler<M> handler =
        new IndexedMessageCodec().new MessageHandler<>();
    handler.type = type;
    handler.encoder = encoder;
    handler.decoder = decoder;
    handler.receiver = receiver;
    handlers.put(type, handler);
    return handler;
  }

  public boolean isRemotePresent(Connection connection) {
    return connection.isModded;
  }

  public <M> void sendTo(M message, Connection connection, NetworkDirection direction) {
    connection.inFlight.add(handlers.get(message.getClass()).post(message));
  }
}
