package aperioculos.anna;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.EnumSet;
import java.util.List;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

/** The mob's own goals, brain and senses rest while it is a guard, and come back afterwards. */
class OwnAiTest extends GuardFixture {
  private static WrappedGoal addEagerGoal(GoalSelector selector, Goal.Flag flag) {
    var goal =
        new Goal() {
          @Override
          public boolean canUse() {
            return true;
          }
        };
    goal.setFlags(EnumSet.of(flag));
    selector.addGoal(-1, goal);
    return selector.getAvailableGoals().stream()
        .filter(held -> held.getGoal() == goal)
        .findAny()
        .orElseThrow();
  }

  @Test
  void goalsWaitButForSwimming() {
    Mob zombie = mob("zombie", 0, -5);
    List<WrappedGoal> own =
        List.of(
            addEagerGoal(zombie.goalSelector, Goal.Flag.MOVE),
            addEagerGoal(zombie.goalSelector, Goal.Flag.LOOK),
            addEagerGoal(zombie.targetSelector, Goal.Flag.TARGET));
    WrappedGoal swimming = addEagerGoal(zombie.goalSelector, Goal.Flag.JUMP);
    for (int round = 0; round < 2; round++) {
      server.tick(4);
      assertThat(own).allMatch(WrappedGoal::isRunning);
      zombie.setTarget(anna);
      zombie.addTag("anna");
      server.tick(SCAN + 4);
      assertThat(own).noneMatch(WrappedGoal::isRunning);
      assertThat(swimming.isRunning()).isTrue();
      assertThat(zombie.getTarget()).isNull();
      assertThat(zombie.goalSelector.getAvailableGoals()).hasSize(4);
      zombie.removeTag("anna");
    }
  }

  @Test
  void theBrainRests() {
    Mob villager = mob("villager", 0, -5);
    server.tick(2);
    assertThat(villager.getBrain().isRunning()).isTrue();
    villager.addTag("anna");
    server.tick(SCAN + 4);
    assertThat(villager.getBrain().isRunning()).isFalse();
    villager.removeTag("anna");
    server.tick(4);
    assertThat(villager.getBrain().isRunning()).isTrue();
  }

  @Test
  void withoutTheTagSheStopsAndHasHerOwnSensesAgain() {
    Mob zombie = mob("zombie", 0, 15);
    Mob cow = mob("cow", 5, 23);
    server.tick(SCAN + 5);
    assertThat(AperiOculosAPI.canSee(anna, cow)).isFalse();
    anna.removeTag("anna");
    server.tick(2);
    Vec3 stoppedAt = anna.position();
    assertThat(stoppedAt.z).isGreaterThan(1);
    assertThat(isHurtWithin(100, zombie)).isFalse();
    assertThat(anna.position()).isEqualTo(stoppedAt);
    assertThat(AperiOculosAPI.canSee(anna, cow)).isTrue();
  }
}
