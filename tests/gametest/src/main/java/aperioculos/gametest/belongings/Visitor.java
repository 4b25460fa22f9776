package aperioculos.gametest.belongings;

import aperioculos.gametest.Client;
import com.mojang.authlib.GameProfile;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import net.minecraft.core.UUIDUtil;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.LastSeenMessages;
import net.minecraft.network.protocol.game.ClientboundPlayerChatPacket;
import net.minecraft.network.protocol.game.ClientboundSystemChatPacket;
import net.minecraft.network.protocol.game.ClientboundTakeItemEntityPacket;
import net.minecraft.network.protocol.game.ServerboundChatPacket;
import net.minecraft.network.protocol.game.ServerboundPlayerCommandPacket;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** A player who stands where he is put, chats and sneaks by packets, and keeps what he is shown. */
final class Visitor {
  private static final String HER_PREFIX = "<anna> ";
  private static final Duration CHAT_TIMEOUT = Duration.ofSeconds(5);

  private final Client client;
  private final List<Component> answers = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private int pickupPops;
  private int chatLines;

  Visitor(ServerLevel level, String name) {
    client = new Client(level, new GameProfile(UUIDUtil.createOfflinePlayerUUID(name), name));
    // Only operators may chat this fast.
    level.getServer().getPlayerList().op(player().getGameProfile());
  }

  ServerPlayer player() {
    return client.player();
  }

  void standAt(Level level, Vec3 place) {
    player().teleportTo((ServerLevel) level, place.x, place.y, place.z, 0, 0);
  }

  /**
   * Waits until the line shows: a test server's ticks are shorter than a line's way to the chat.
   */
  void say(String line) {
    receive();
    int before = chatLines;
    Instant now = Instant.now();
    var seen = new LastSeenMessages.Update(0, new BitSet());
    player().connection.handleChat(new ServerboundChatPacket(line, now, 0, null, seen));
    player()
        .server
        .managedBlock(
            () -> {
              receive();
              return chatLines > before || Instant.now().isAfter(now.plus(CHAT_TIMEOUT));
            });
  }

  void sneak(boolean isDown) {
    var action =
        isDown
            ? ServerboundPlayerCommandPacket.Action.PRESS_SHIFT_KEY
            : ServerboundPlayerCommandPacket.Action.RELEASE_SHIFT_KEY;
    player().connection.handlePlayerCommand(new ServerboundPlayerCommandPacket(player(), action));
  }

  /** What she has said since this was last called. */
  List<String> takeAnswers() {
    receive();
    List<String> texts =
        answers.stream().map(line -> line.getString().substring(HER_PREFIX.length())).toList();
    answers.clear();
    return texts;
  }

  /** Whether the answers not yet taken are all without colour, links or formatting codes. */
  boolean areAnswersPlain() {
    receive();
    return answers.stream()
        .flatMap(line -> line.toFlatList().stream())
        .allMatch(part -> part.getStyle().isEmpty() && !part.getString().contains("§"));
  }

  List<String> notices() {
    receive();
    return notices;
  }

  int pickupPops() {
    receive();
    return pickupPops;
  }

  void leave() {
    player().server.getPlayerList().deop(player().getGameProfile());
    player().server.getPlayerList().remove(player());
  }

  private void receive() {
    for (Object packet : client.take(Object.class)) {
      if (packet instanceof ClientboundPlayerChatPacket) {
        chatLines++;
      } else if (packet instanceof ClientboundTakeItemEntityPacket) {
        pickupPops++;
      } else if (packet instanceof ClientboundSystemChatPacket chat) {
        if (chat.overlay()) {
          notices.add(chat.content().getString());
        } else if (chat.content().getString().startsWith(HER_PREFIX)) {
          answers.add(chat.content());
        }
      }
    }
  }
}
