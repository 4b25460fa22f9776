package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Every event reaches a subscribing mod. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class EventTests {
  private static final int ATTACKER_MEMORY = 2400;

  private EventTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "events", timeoutTicks = Arena.TIMEOUT)
  public static void everyEventArrivesByDefault(GameTestHelper test) {
    new Encounter(Arena.open(test, Arena.DEFAULTS)).play();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "presetEvents", timeoutTicks = Arena.TIMEOUT)
  public static void everyEventArrivesWithThePreset(GameTestHelper test) {
    new Encounter(Arena.open(test, Arena.preset())).play();
  }

  /** A player is seen, makes a noise, is walled off, strikes, and is forgotten. */
  private static final class Encounter {
    private final Arena arena;
    private Mob husk;
    private ServerPlayer player;

    Encounter(Arena arena) {
      this.arena = arena;
    }

    void play() {
      arena
          .whenReady()
          .thenExecute(this::meet)
          .thenExecuteAfter(60, this::wallOff)
          .thenExecuteAfter(30, this::strike)
          .thenExecuteAfter(ATTACKER_MEMORY - 20, () -> expect(TargetForgottenEvent.class, 0))
          .thenExecuteAfter(40, () -> expect(TargetForgottenEvent.class, 1))
          .thenSucceed();
    }

    private void meet() {
      husk = arena.statue(EntityType.HUSK, 4);
      player = arena.join(9).player();
      arena.level.destroyBlock(player.blockPosition().below().east(), false, player);
    }

    private void wallOff() {
      arena.check(spottings() == 6, "a sighting on each of 6 scans, not " + spottings());
      var heard =
          arena.posted(
              VibrationPerceivedEvent.class,
              event ->
                  event.getListener() == husk && event.getGameEvent() == GameEvent.BLOCK_DESTROY);
      arena.check(heard.size() == 1 && heard.get(0).getSourceEntity() == player, "one sound");
      expect(SightGainedEvent.class, 1);
      expect(AlertLevelChangedEvent.class, 2);
      expect(SightLostEvent.class, 0);
      arena.fill(8, Arena.GROUND, 6, 16, Arena.GROUND + 3, 6, Blocks.STONE);
      arena.check(!AperiOculosAPI.canSee(husk, player), "the wall to hide at once");
    }

    private void strike() {
      arena.check(spottings() == 6, "no sighting through the wall");
      expect(SightLostEvent.class, 1);
      husk.hurt(husk.damageSources().playerAttack(player), 1);
      arena.test.runAfterDelay(2, () -> expect(AttackedEvent.class, 1));
    }

    private int spottings() {
      return arena
          .posted(
              TargetSpottedEvent.class,
              event -> event.getObserver() == husk && event.getTarget() == player)
          .size();
    }

    private void expect(Class<? extends AwarenessEvent> type, int count) {
      int posted =
          arena
              .posted(type, event -> event.getObserver() == husk && event.getTarget() == player)
              .size();
      arena.check(posted == count, count + " " + type.getSimpleName() + ", not " + posted);
    }
  }
}
