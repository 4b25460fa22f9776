package aperioculos.anna;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.GameType;
import org.junit.jupiter.api.Test;

/** Whom she attacks. */
class TargetsTest extends GuardFixture {
  @Test
  void sheSeesUpToNinetyDegreesToEitherSide() {
    Mob zombie = mob("zombie", 8, -0.2);
    assertThat(isHurtWithin(100, zombie)).isFalse();
    put(zombie, -8, -0.2);
    assertThat(isHurtWithin(100, zombie)).isFalse();
    put(zombie, 8, 0.2);
    assertThat(isHurtWithin(100, zombie)).isTrue();
  }

  @Test
  void sheIsBlindBehind() {
    assertThat(isHurtWithin(100, mob("zombie", 0, -1.5))).isFalse();
  }

  @Test
  void sheIsBlindThroughSolidBlocks() {
    scene.fill(-3, 1, 2, 3, 3, 2, "stone");
    Mob zombie = mob("zombie", 0, 4);
    assertThat(isHurtWithin(100, zombie)).isFalse();
    scene.fill(-3, 1, 2, 3, 3, 2, "air");
    assertThat(isHurtWithin(40, zombie)).isTrue();
  }

  @Test
  void sheLeavesPlayersAnimalsAndOtherGuardsAlone() {
    List<LivingEntity> bystanders = List.of(player(-2, 2), mob("cow", 0, 3), guard("zombie", 2, 2));
    server.tick(100);
    assertThat(bystanders).allMatch(entity -> entity.getHealth() == entity.getMaxHealth());
    assertThat(anna.swings).isZero();
  }

  @Test
  void aPlayerTaggedBadIsHostileUntilTheTagIsRemoved() {
    ServerPlayer player = bad(player(0, 6));
    assertThat(isHurtWithin(60, player)).isTrue();
    player.removeTag("bad");
    assertThat(isHurtWithin(60, player)).isFalse();
  }

  @Test
  void anAnimalTaggedBadIsHostile() {
    assertThat(isHurtWithin(80, bad(mob("cow", 0, 6)))).isTrue();
  }

  @Test
  void aCreativePlayerIsNoTarget() {
    bad(player(0, 2)).setGameMode(GameType.CREATIVE);
    server.tick(60);
    assertThat(anna.swings).isZero();
  }

  @Test
  void aSoundTurnsHerButSheAttacksOnlyWhatSheHasSeen() {
    Mob zombie = mob("zombie", 0, -2);
    zombie.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, 1000));
    for (int i = 0; i < 10; i++) {
      scene.step(zombie);
      server.tick(SCAN);
    }
    assertThat(anna.getViewVector(1).z).isLessThan(-0.99);
    assertThat(anna.swings).isZero();
    zombie.removeAllEffects();
    assertThat(isHurtWithin(30, zombie)).isTrue();
  }

  @Test
  void sheTakesTheNearestFirstAndStandsDownWhenAllAreDead() {
    Mob far = mob("zombie", -4, 8);
    Mob near = mob("zombie", 2, 4);
    ServerPlayer watcher = player(0, -10);
    assertThat(isHurtWithin(60, near)).isTrue();
    assertThat(far.getHealth()).isEqualTo(far.getMaxHealth());
    near.kill();
    assertThat(isHurtWithin(100, far)).isTrue();
    far.kill();
    server.tick(2);
    assertThat(actionBarColour(watcher)).isNull();
  }
}
