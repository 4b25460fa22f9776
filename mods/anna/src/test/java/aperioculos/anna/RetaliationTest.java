package aperioculos.anna;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.List;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;

/** What she does when she is hit. */
class RetaliationTest extends GuardFixture {
  @Test
  void aPlayerIsHostileUntil120SecondsPassWithoutAHit() {
    ServerPlayer player = player(0, 2);
    Scene.hit(anna, player, 1);
    assertThat(isHurtWithin(1000, player)).isTrue();
    Scene.hit(anna, player, 1);
    server.tick(2400 - 25);
    assertThat(isHurtWithin(20, player)).isTrue();
    server.tick(7);
    assertThat(isHurtWithin(100, player)).isFalse();
  }

  @Test
  void deathEndsIt() {
    ServerPlayer player = player(0, -2);
    Scene.hit(anna, player, 1);
    assertThat(isHurtWithin(20, player)).isTrue();
    player.kill();
    server.tick(2);
    ServerPlayer respawned = server.minecraft().getPlayerList().respawn(player, false);
    put(respawned, 0, -2);
    assertThat(isHurtWithin(100, respawned)).isFalse();
    assertThat(AperiOculosAPI.canSee(anna, respawned)).isTrue();
  }

  @Test
  void hitFromBehindSheTurnsInTheSameTick() {
    Scene.hit(anna, player(0, -3), 1);
    server.tick();
    assertThat(anna.getViewVector(1).z).isLessThan(-0.99);
  }

  @Test
  void sheEngagesTheNearestInThatDirectionEvenIfItIsInnocent() {
    ServerPlayer archer = player(0, -12);
    Mob inLine = mob("cow", 1, -6);
    Mob aside = mob("pig", 3, -1);
    Scene.hit(anna, archer, 1);
    assertThat(isHurtWithin(100, inLine)).isTrue();
    assertThat(List.of(archer, aside)).allMatch(e -> e.getHealth() == e.getMaxHealth());
    inLine.kill();
    assertThat(isHurtWithin(150, archer)).isTrue();
  }

  @Test
  void hitFromTheFrontSheBlamesNoBystander() {
    ServerPlayer archer = player(0, 12);
    Mob cow = mob("cow", 2, 6);
    Scene.hit(anna, archer, 1);
    assertThat(isHurtWithin(200, archer)).isTrue();
    assertThat(cow.getHealth()).isEqualTo(cow.getMaxHealth());
  }

  @Test
  void anAttackerThatSheHasNeverSeenIsNotStruck() {
    ServerPlayer ghost = player(0, -2);
    ghost.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, 1000));
    server.tick(2);
    Scene.hit(anna, ghost, 1);
    server.tick(100);
    assertThat(anna.swings).isZero();
  }
}
