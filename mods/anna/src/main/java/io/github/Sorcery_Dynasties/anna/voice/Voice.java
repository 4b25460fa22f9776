package io.github.Sorcery_Dynasties.anna.voice;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.annotation.Nullable;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.player.Player;
import net.minecraftforge.event.ServerChatEvent;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/** Has Anna answer the chat of players near her. */
public final class Voice {
  private static final double RANGE = 16;

  /** The game shows the player's own line only after the event, and her answer must follow it. */
  private static final int PAUSE_TICKS = 5;

  private static final String HELP =
      "I don't understand. Ask how I am or what I'm doing, or say \"Anna, give me 5 apples\".";

  private record Heard(ServerPlayer speaker, Remark remark, int tick) {}

  /** Forge posts chat on a worker thread, which must not touch the world. */
  private final Queue<Heard> unanswered = new ConcurrentLinkedQueue<>();

  private final Random random = new Random();
  private volatile int tick;

  /** Read at the first request. */
  @Nullable private GameItems items;

  /** Last, so that she does not hear what another mod has muted. */
  @SubscribeEvent(priority = EventPriority.LOWEST)
  public void onChat(ServerChatEvent event) {
    Remark.read(event.getRawText())
        .ifPresent(remark -> unanswered.add(new Heard(event.getPlayer(), remark, tick)));
  }

  @SubscribeEvent
  public void onServerTick(TickEvent.ServerTickEvent event) {
    if (event.phase != TickEvent.Phase.END) {
      return;
    }
    tick++;
    while (!unanswered.isEmpty() && tick - unanswered.peek().tick() >= PAUSE_TICKS) {
      Heard heard = unanswered.remove();
      listenerOf(heard.speaker()).ifPresent(anna -> say(anna, answer(anna, heard)));
    }
  }

  @SubscribeEvent
  public void onServerStopped(ServerStoppedEvent event) {
    unanswered.clear();
    items = null;
  }

  private static Optional<AnnaEntity> listenerOf(ServerPlayer speaker) {
    if (!speaker.isAlive() || speaker.isSpectator()) {
      return Optional.empty();
    }
    return speaker
        .level()
        .getEntitiesOfClass(
            AnnaEntity.class,
            speaker.getBoundingBox().inflate(RANGE),
            anna -> anna.isAlive() && isInEarshot(speaker, anna))
        .stream()
        .findAny();
  }

  private String answer(AnnaEntity anna, Heard heard) {
    var talk = new SmallTalk(anna.activity(), anna.getHealth(), anna.getMaxHealth());
    return switch (heard.remark().topic()) {
      case GREETING -> anyOf(talk.greetings(heard.speaker().getName().getString()));
      case HEALTH -> anyOf(talk.aboutHealth());
      case ACTIVITY -> anyOf(talk.aboutActivity());
      case THANKS -> anyOf(List.of("You're welcome.", "Any time.", "My pleasure."));
      case REQUEST ->
          new Gifts(anna.belongings(), heard.speaker(), items()).answer(heard.remark().request());
      case NOT_UNDERSTOOD -> HELP;
    };
  }

  private String anyOf(List<String> answers) {
    return answers.get(random.nextInt(answers.size()));
  }

  private GameItems items() {
    if (items == null) {
      items = new GameItems();
    }
    return items;
  }

  private static void say(AnnaEntity anna, String text) {
    Component line = Component.literal("<").append(anna.getName()).append("> " + text);
    for (Player player : anna.level().players()) {
      if (isInEarshot(player, anna)) {
        player.displayClientMessage(line, false);
      }
    }
  }

  private static boolean isInEarshot(Player player, AnnaEntity anna) {
    return player.distanceToSqr(anna) <= RANGE * RANGE;
  }
}
