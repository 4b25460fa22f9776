package aperioculos.gametest;

import java.util.List;
import java.util.function.IntPredicate;
import net.minecraft.ChatFormatting;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** How Anna moves, with the game's pathfinding and physics. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class AnnaFootworkTests {
  private AnnaFootworkTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaDistance", timeoutTicks = Arena.TIMEOUT)
  public static void sheBacksOffWithoutCeasingToAttack(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          yard.anna.setPos(yard.arena.spot(16));
          Mob husk = yard.dummy(EntityType.HUSK, 19);
          steps
              .thenIdle(40)
              .thenExecuteFor(
                  200,
                  () -> {
                    Vec3 way = yard.anna.position().subtract(husk.position());
                    husk.setPos(husk.position().add(way.normalize().scale(0.05)));
                    yard.arena.check(Math.abs(way.length() - 2) < 0.6, "2 blocks: " + way.length());
                  })
              .thenExecute(() -> yard.arena.check(yard.strikesAt(husk) >= 10, "a strike a second"));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaStraight", timeoutTicks = Arena.TIMEOUT)
  public static void sheGoesStraightForAnUnarmedTarget(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          var approach = new Approach(yard, yard.dummy(EntityType.HUSK, 22));
          approach.play(steps, swerves -> swerves == 0);
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaArcher", timeoutTicks = Arena.TIMEOUT)
  public static void sheWeavesUpToAnArcherWhoShootsAtHer(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          // The archer's own footwork needs more room than the floor has.
          Mob archer = Yard.sturdy(yard.arena.spawn(EntityType.SKELETON, 21));
          archer.getAttribute(Attributes.MOVEMENT_SPEED).setBaseValue(0);
          archer.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(32);
          archer.setItemSlot(EquipmentSlot.MAINHAND, new ItemStack(Items.BOW));
          archer.setTarget(yard.anna);
          new Approach(yard, archer).play(steps, swerves -> swerves >= 2);
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaBodies", timeoutTicks = Arena.TIMEOUT)
  public static void mobsWithGoalsAndWithBrainsBecomeGuards(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    GameTestSequence steps = arena.whenReady();
    for (EntityType<? extends Mob> type :
        List.of(
            EntityType.HUSK,
            EntityType.CREEPER,
            EntityType.IRON_GOLEM,
            EntityType.COW,
            EntityType.WOLF,
            EntityType.PIGLIN,
            EntityType.GOAT)) {
      var duel = new Duel(arena, type);
      steps.thenExecute(duel::enter).thenExecuteAfter(150, duel::conclude);
    }
    steps.thenSucceed();
  }

  private static final class Duel {
    private final Arena arena;
    private final EntityType<? extends Mob> type;
    private Yard yard;
    private Mob enemy;

    Duel(Arena arena, EntityType<? extends Mob> type) {
      this.arena = arena;
      this.type = type;
    }

    void enter() {
      arena.clear();
      yard = new Yard(arena, type);
      enemy = yard.dummy(EntityType.HUSK, 14);
    }

    void conclude() {
      yard.expectStruck(enemy, true);
      yard.expectMark(ChatFormatting.RED);
    }
  }

  /** Counts how often she turns back after going at least a block to one side. */
  private static final class Approach {
    private static final int TICKS = 200;

    private final Yard yard;
    private final Mob target;
    private double lastX;
    private double turnedAt;
    private double side;
    private int swerves;

    Approach(Yard yard, Mob target) {
      this.yard = yard;
      this.target = target;
      lastX = yard.anna.getX();
      turnedAt = lastX;
    }

    void play(GameTestSequence steps, IntPredicate expected) {
      steps
          .thenExecuteFor(TICKS, this::watch)
          .thenExecute(() -> yard.expectStruck(target, true))
          .thenExecute(
              () -> yard.arena.check(expected.test(swerves), "not " + swerves + " swerves"));
    }

    private void watch() {
      double step = Math.signum(yard.anna.getX() - lastX);
      if (step != 0 && step != side && yard.strikesAt(target) == 0) {
        swerves += Math.abs(lastX - turnedAt) >= 1 ? 1 : 0;
        turnedAt = lastX;
        side = step;
      }
      lastX = yard.anna.getX();
    }
  }
}
