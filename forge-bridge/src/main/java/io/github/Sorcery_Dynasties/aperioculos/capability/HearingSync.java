package io.github.Sorcery_Dynasties.aperioculos.capability;

import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import net.minecraft.network.Connection;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.common.util.LogicalSidedProvider;
import net.minecraftforge.event.entity.player.PlayerEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.LogicalSide;
import net.minecraftforge.network.NetworkDirection;
import net.minecraftforge.network.NetworkEvent;
import net.minecraftforge.network.NetworkRegistry;
import net.minecraftforge.network.simple.SimpleChannel;

/** Keeps each entity's own hearing multiplier the same on the client as on the server. */
final class HearingSync {
  private static final String PROTOCOL = "1";
  private static final SimpleChannel CHANNEL =
      NetworkRegistry.newSimpleChannel(
          new ResourceLocation(Platform.MOD_ID, "hearing"),
          () -> PROTOCOL,
          NetworkRegistry.acceptMissingOr(PROTOCOL),
          NetworkRegistry.acceptMissingOr(PROTOCOL));

  /** NaN stands for an entity that follows the config. */
  private record Update(int entityId, double multiplier) {
    static Update of(LivingEntity entity) {
      return new Update(entity.getId(), HearingCapability.ownMultiplier(entity));
    }

    static Update read(FriendlyByteBuf bytes) {
      return new Update(bytes.readVarInt(), bytes.readDouble());
    }

    void write(FriendlyByteBuf bytes) {
      bytes.writeVarInt(entityId);
      bytes.writeDouble(multiplier);
    }

    void receive(Supplier<NetworkEvent.Context> context) {
      context.get().enqueueWork(this::apply);
      context.get().setPacketHandled(true);
    }

    private void apply() {
      LogicalSidedProvider.CLIENTWORLD
          .get(LogicalSide.CLIENT)
          .map(level -> level.getEntity(entityId))
          .flatMap(
              entity ->
                  entity.getCapability(HearingCapabilityProvider.HEARING_CAPABILITY).resolve())
          .ifPresent(hearing -> hearing.setHearingMultiplier(multiplier));
    }
  }

  private HearingSync() {}

  static void register(IEventBus bus) {
    CHANNEL.registerMessage(
        0,
        Update.class,
        Update::write,
        Update::read,
        Update::receive,
        Optional.of(NetworkDirection.PLAY_TO_CLIENT));
    // On each of these the client makes its player anew.
    sendOn(bus, PlayerEvent.PlayerLoggedInEvent.class, PlayerEvent::getEntity);
    sendOn(bus, PlayerEvent.PlayerRespawnEvent.class, PlayerEvent::getEntity);
    sendOn(bus, PlayerEvent.PlayerChangedDimensionEvent.class, PlayerEvent::getEntity);
    sendOn(bus, PlayerEvent.StartTracking.class, PlayerEvent.StartTracking::getTarget);
  }

  /** May be called on any thread. A client ignores news of an entity that it does not have. */
  static void changed(LivingEntity entity) {
    if (entity.isAddedToWorld() && entity.level() instanceof ServerLevel level) {
      level
          .getServer()
          .execute(() -> level.players().forEach(player -> send(player, Update.of(entity))));
    }
  }

  private static <T extends PlayerEvent> void sendOn(
      IEventBus bus, Class<T> type, Function<T, Entity> subject) {
    bus.addListener(
        EventPriority.NORMAL,
        false,
        type,
        event -> {
          if (event.getEntity() instanceof ServerPlayer player
              && subject.apply(event) instanceof LivingEntity entity
              && !Double.isNaN(HearingCapability.ownMultiplier(entity))) {
            send(player, Update.of(entity));
          }
        });
  }

  /** Other mods' bots are players with no connection, or with one that leads nowhere. */
  private static void send(ServerPlayer player, Update update) {
    Connection link = player.connection == null ? null : player.connection.connection;
    if (link != null && link.isConnected() && CHANNEL.isRemotePresent(link)) {
      CHANNEL.sendTo(update, link, NetworkDirection.PLAY_TO_CLIENT);
    }
  }
}
