package aperioculos.gametest;

import java.util.Objects;
import java.util.function.BiConsumer;
import javax.annotation.Nullable;
import net.minecraft.ChatFormatting;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.TextColor;
import net.minecraft.network.protocol.game.ClientboundSystemChatPacket;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.GameType;
import net.minecraftforge.event.entity.living.LivingAttackEvent;

/** An arena with a guard who faces towards greater z, and a player who watches the action bar. */
final class Yard {
  /** Where the guard starts. */
  static final int POST = 4;

  final Arena arena;
  final Mob anna;
  private final Client watcher;
  @Nullable private TextColor mark;

  Yard(Arena arena, EntityType<? extends Mob> type) {
    this.arena = arena;
    // A later tag takes up to ten ticks to be noticed, in which she may stroll off.
    anna = sturdy(arena.spawn(type, POST, "anna"));
    watcher = arena.join(0);
    watcher.player().setGameMode(GameType.SPECTATOR);
  }

  /** Once the arena is ready, sets the scene with a villager on guard and plays the script. */
  static void play(GameTestHelper test, BiConsumer<Yard, GameTestSequence> script) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    arena
        .whenReady()
        .thenExecute(
            () -> {
              GameTestSequence steps = test.startSequence();
              script.accept(new Yard(arena, EntityType.VILLAGER), steps);
              steps.thenSucceed();
            });
  }

  /** A mob that stays where it is put, and outlasts any fight. */
  Mob dummy(EntityType<? extends Mob> type, int z) {
    return sturdy(arena.statue(type, z));
  }

  static Mob sturdy(Mob mob) {
    mob.getAttribute(Attributes.MAX_HEALTH).setBaseValue(1000);
    mob.setHealth(1000);
    mob.addEffect(new MobEffectInstance(MobEffects.FIRE_RESISTANCE, -1));
    return mob;
  }

  void isHitBy(Player player) {
    anna.hurt(anna.damageSources().playerAttack(player), 1);
  }

  int strikesAt(Entity victim) {
    return arena
        .posted(
            LivingAttackEvent.class,
            event -> event.getEntity() == victim && event.getSource().getEntity() == anna)
        .size();
  }

  void expectStruck(Entity victim, boolean struck) {
    arena.check(
        strikesAt(victim) > 0 == struck, victim + " to be struck by " + anna + ": " + struck);
  }

  /** The colour of the mark on the action bar, or null for none. */
  void expectMark(@Nullable ChatFormatting colour) {
    for (var packet : watcher.take(ClientboundSystemChatPacket.class)) {
      if (packet.overlay()) {
        Component text = packet.content();
        mark = text.getString().equals("∆") ? text.getStyle().getColor() : null;
      }
    }
    arena.check(
        Objects.equals(mark, colour == null ? null : TextColor.fromLegacyFormat(colour)),
        "the mark " + colour + ", not " + mark + ", with " + anna);
  }
}
