package aperioculos.gametest;

import java.util.List;
import java.util.function.BiPredicate;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.AvoidEntityGoal;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.TemptGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.monster.piglin.PiglinAi;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** The gate on what the game's mobs do about a player, short of attacking him. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class ReactionTests {
  /** Mobs look about as they like, so it is the night that hides. */
  private static final String GATE = "[vanillaIntegration]\ngateTargetAcquisition = true\n";

  private static final int LONG_ENOUGH = 100;

  private static final List<Reaction> REACTIONS =
      List.of(
          new Reaction(EntityType.RABBIT, (mob, player) -> runs(mob, AvoidEntityGoal.class)),
          new Reaction(EntityType.COW, (mob, player) -> runs(mob, TemptGoal.class)),
          new Reaction(EntityType.GOAT, remembers(MemoryModuleType.TEMPTING_PLAYER)),
          new Reaction(EntityType.VILLAGER, remembers(MemoryModuleType.NEAREST_VISIBLE_PLAYER)),
          new Reaction(
              EntityType.PIGLIN,
              (mob, player) -> {
                PiglinAi.angerNearbyPiglins(player, false);
                return mob.getBrain().hasMemoryValue(MemoryModuleType.ANGRY_AT);
              }));

  private record Reaction(EntityType<? extends Mob> type, BiPredicate<Mob, ServerPlayer> shows) {}

  private ReactionTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "reactions", timeoutTicks = Arena.TIMEOUT)
  public static void mobsReactOnlyToAPlayerWhomTheyPerceive(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    GameTestSequence steps = arena.whenReady();
    for (Reaction reaction : REACTIONS) {
      play(arena, steps, reaction, Arena.DEFAULTS, Arena.MIDNIGHT, true);
      play(arena, steps, reaction, GATE, Arena.MIDNIGHT, false);
      play(arena, steps, reaction, GATE, Arena.NOON, true);
    }
    steps.thenSucceed();
  }

  private static void play(
      Arena arena,
      GameTestSequence steps,
      Reaction reaction,
      String config,
      int time,
      boolean reacts) {
    Mob[] mob = {null};
    ServerPlayer[] player = {null};
    boolean[] hasReacted = {false};
    steps
        .thenExecute(
            () -> {
              arena.clear();
              arena.configure(config);
              arena.test.setDayTime(time);
            })
        .thenExecuteAfter(
            2,
            () -> {
              player[0] = arena.join(16).player();
              player[0].setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(Items.WHEAT));
            })
        // By then his arrival has made all its noise.
        .thenExecuteAfter(20, () -> mob[0] = arena.spawn(reaction.type, 11))
        .thenExecuteFor(
            LONG_ENOUGH,
            () -> {
              mob[0].setPos(arena.spot(11));
              hasReacted[0] |= reaction.shows.test(mob[0], player[0]);
            })
        .thenExecute(
            () ->
                arena.check(
                    hasReacted[0] == reacts,
                    "%s to react: %s, at %d, with %s"
                        .formatted(reaction.type, reacts, time, config)));
  }

  private static boolean runs(Mob mob, Class<? extends Goal> type) {
    return mob.goalSelector.getRunningGoals().anyMatch(held -> type.isInstance(held.getGoal()));
  }

  private static BiPredicate<Mob, ServerPlayer> remembers(MemoryModuleType<?> memory) {
    return (mob, player) -> mob.getBrain().hasMemoryValue(memory);
  }
}
