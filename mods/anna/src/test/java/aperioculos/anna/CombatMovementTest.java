package aperioculos.anna;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aperioculos.host.fixture.Scene;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

/** How she moves in a fight. */
class CombatMovementTest extends GuardFixture {
  @Test
  void sheClosesInToAboutTwoBlocks() {
    Mob zombie = mob("zombie", 3, 12);
    server.tick(150);
    assertThat(distanceTo(zombie)).isCloseTo(2, within(0.5));
  }

  @Test
  void sheBacksOffWithoutCeasingToAttack() {
    Mob zombie = mob("zombie", 0, 2);
    zombie.behaviour = () -> zombie.move(MoverType.SELF, new Vec3(0, 0, -0.05));
    server.tick(20);
    for (int second = 0; second < 8; second++) {
      assertThat(isHurtWithin(20, zombie)).isTrue();
      assertThat(distanceTo(zombie)).isCloseTo(2, within(0.5));
    }
    assertThat(anna.getZ()).isLessThan(-7);
  }

  @Test
  void sheGoesStraightForAnUnarmedTarget() {
    assertThat(swervesOnTheWayTo(mob("skeleton", 0, 19))).isZero();
  }

  @Test
  void sheWeavesAgainstABow() {
    Mob skeleton = mob("skeleton", 0, 19);
    Scene.equip(skeleton, EquipmentSlot.MAINHAND, "bow");
    assertThat(swervesOnTheWayTo(skeleton)).isGreaterThanOrEqualTo(4);
  }

  @Test
  void sheWeavesAgainstWhateverHasHitHerFromAfar() {
    ServerPlayer thrower = player(0, 19);
    Scene.hit(anna, thrower, 1);
    assertThat(swervesOnTheWayTo(thrower)).isGreaterThanOrEqualTo(4);
  }

  /** How often she turns back after going at least a block to one side. */
  private int swervesOnTheWayTo(Entity target) {
    int swerves = 0;
    double side = 0;
    double turnedAt = anna.getX();
    for (int tick = 0; tick < 300 && distanceTo(target) > 3; tick++) {
      double before = anna.getX();
      server.tick();
      double step = Math.signum(anna.getX() - before);
      if (step != 0 && step != side) {
        swerves += Math.abs(before - turnedAt) >= 1 ? 1 : 0;
        turnedAt = before;
        side = step;
      }
    }
    assertThat(distanceTo(target)).isLessThanOrEqualTo(3);
    return swerves;
  }

  @Test
  void sheSwimsUpWhenShortOfAir() {
    scene.fill(0, 1, 0, 0, 3, 0, "water");
    server.tick(5);
    assertThat(anna.getJumpControl().jumps).isZero();
    anna.setAirSupply(200);
    server.tick(5);
    assertThat(anna.getJumpControl().jumps).isPositive();
  }
}
