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
import net.minecraft.network.protocol.game.ServerboundClientInformationPacket;
import net.minecraft.network.protocol.game.ServerboundCustomPayloadPacket;
import net.minecraft.network.protocol.handshake.ClientIntentionPacket;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.HumanoidArm;
import net.minecraft.world.entity.player.ChatVisiblity;
import net.minecraft.world.level.GameType;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.network.NetworkHooks;

/** A player in survival mode, whose client is a queue of the packets that it has been sent. */
public final class Client {
  private final EmbeddedChannel wire = new EmbeddedChannel();
  private final Connection connection = new Connection(PacketFlow.SERVERBOUND);
  private final ServerGamePacketListenerImpl listener;

  Client(ServerLevel level) {
    this(level, new GameProfile(UUID.randomUUID(), "Tester"));
  }

  public Client(ServerLevel level, GameProfile profile) {
    wire.pipeline().addLast("packet_handler", connection).fireChannelActive();
    NetworkHooks.registerServerLoginChannel(connection, greeting());
    connection.setProtocol(ConnectionProtocol.PLAY);
    var player = new ServerPlayer(level.getServer(), level, profile);
    level.getServer().getPlayerList().placeNewPlayer(connection, player);
    player.setGameMode(GameType.SURVIVAL);
    player.addEffect(new MobEffectInstance(MobEffects.DAMAGE_RESISTANCE, -1, 4));
    listener = player.connection;
  }

  /** What a client without Forge sends first. */
  public static ClientIntentionPacket greeting() {
    var greeting = new FriendlyByteBuf(Unpooled.buffer());
    greeting.writeVarInt(SharedConstants.getProtocolVersion()).writeUtf("test").writeShort(0);
    greeting.writeVarInt(ConnectionProtocol.LOGIN.getId());
    return new ClientIntentionPacket(greeting);
  }

  public ServerPlayer player() {
    return listener.player;
  }

  void respawn(Vec3 at) {
    listener.player = player().server.getPlayerList().respawn(player(), false);
    player().teleportTo(at.x, at.y, at.z);
  }

  void speak(String language) {
    listener.handleClientInformation(
        new ServerboundClientInformationPacket(
            language, 8, ChatVisiblity.FULL, true, 0, HumanoidArm.RIGHT, false, true));
  }

  /** Tells the server that this client has a channel. */
  void announce(ResourceLocation channel) {
    var names = new FriendlyByteBuf(Unpooled.buffer());
    names.writeCharSequence(channel + "\0", StandardCharsets.UTF_8);
    listener.handleCustomPayload(
        new ServerboundCustomPayloadPacket(new ResourceLocation("register"), names));
  }

  /** What has come on this channel since packets were last taken. */
  List<FriendlyByteBuf> take(ResourceLocation channel) {
    return take(ClientboundCustomPayloadPacket.class).stream()
        .filter(packet -> packet.getIdentifier().equals(channel))
        .map(ClientboundCustomPayloadPacket::getData)
        .toList();
  }

  /** Empties the queue, and returns its packets of one type. */
  public <T> List<T> take(Class<T> type) {
    wire.runPendingTasks();
    List<T> packets = new ArrayList<>();
    for (Object sent = wire.readOutbound(); sent != null; sent = wire.readOutbound()) {
      if (type.isInstance(sent)) {
        packets.add(type.cast(sent));
      }
    }
    return packets;
  }
}
