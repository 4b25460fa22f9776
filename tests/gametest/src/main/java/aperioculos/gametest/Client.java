package aperioculos.gametest;

import com.mojang.authlib.GameProfile;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minecraft.SharedConstants;
import net.minecraft.network.Connection;
import net.minecraft.network.ConnectionProtocol;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.protocol.PacketFlow;
import net.minecraft.network.protocol.game.ClientboundCustomPayloadPacket;
import net.minecraft.network.protocol.game.ServerboundCustomPayloadPacket;
import net.minecraft.network.protocol.handshake.ClientIntentionPacket;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.level.GameType;
import net.minecraftforge.network.NetworkHooks;

/** A player in survival mode, whose client is a queue of the packets that it has been sent. */
final class Client {
  private final EmbeddedChannel wire = new EmbeddedChannel();
  private final Connection connection = new Connection(PacketFlow.SERVERBOUND);
  private final ServerGamePacketListenerImpl listener;

  Client(ServerLevel level) {
    wire.pipeline().addLast("packet_handler", connection).fireChannelActive();
    var greeting = new FriendlyByteBuf(Unpooled.buffer());
    greeting.writeVarInt(SharedConstants.getProtocolVersion()).writeUtf("test").writeShort(0);
    greeting.writeVarInt(ConnectionProtocol.LOGIN.getId());
    NetworkHooks.registerServerLoginChannel(connection, new ClientIntentionPacket(greeting));
    connection.setProtocol(ConnectionProtocol.PLAY);
    var player =
        new ServerPlayer(level.getServer(), level, new GameProfile(UUID.randomUUID(), "Tester"));
    level.getServer().getPlayerList().placeNewPlayer(connection, player);
    player.setGameMode(GameType.SURVIVAL);
    player.addEffect(new MobEffectInstance(MobEffects.DAMAGE_RESISTANCE, -1, 4));
    listener = player.connection;
  }

  ServerPlayer player() {
    return listener.player;
  }

  /** Tells the server that this client has a channel. */
  void announce(ResourceLocation channel) {
    var names = new FriendlyByteBuf(Unpooled.buffer());
    names.writeCharSequence(channel + "\0", StandardCharsets.UTF_8);
    listener.handleCustomPayload(
        new ServerboundCustomPayloadPacket(new ResourceLocation("register"), names));
  }

  /** What has come on this channel since the last call. */
  List<FriendlyByteBuf> take(ResourceLocation channel) {
    wire.runPendingTasks();
    List<FriendlyByteBuf> payloads = new ArrayList<>();
    for (Object sent = wire.readOutbound(); sent != null; sent = wire.readOutbound()) {
      if (sent instanceof ClientboundCustomPayloadPacket packet
          && packet.getIdentifier().equals(channel)) {
        payloads.add(packet.getData());
      }
    }
    return payloads;
  }
}
