package aperioculos.anna;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import net.minecraft.ChatFormatting;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What she does about a target that she no longer sees. */
class PursuitTest extends GuardFixture {
  private static final Vec3 LAST_SEEN = new Vec3(0.5, 1, 12.5);

  private ServerPlayer thief;

  @BeforeEach
  void beSeen() {
    scene.fill(9, 1, 9, 11, 3, 11, "stone");
    scene.fill(10, 1, 10, 10, 2, 10, "air");
    thief = bad(player(0, 12));
    server.tick(SCAN + 1);
  }

  private void hide() {
    put(thief, 10, 10);
  }

  private void vanish() {
    thief.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, 10_000));
  }

  @Test
  void sheGoesToWhereAHiddenTargetWasLastSeen() {
    hide();
    server.tick(200);
    assertThat(anna.position().distanceTo(LAST_SEEN)).isLessThan(1.6);
  }

  @Test
  void sheGoesToWhereAnInvisibleTargetWasLastSeen() {
    vanish();
    put(thief, -4, 6);
    assertThat(isHurtWithin(200, thief)).isFalse();
    assertThat(anna.position().distanceTo(LAST_SEEN)).isLessThan(1.6);
  }

  @Test
  void herBlindStrikesLandOnATargetThatHasNotMoved() {
    vanish();
    assertThat(isHurtWithin(100, thief)).isTrue();
  }

  @Test
  void sheGivesUp1220TicksAfterTheLastSighting() {
    hide();
    server.tick(1220 - AperiOculosAPI.getBlackboard(anna).getKnownTarget(thief).getAgeTicks() - 1);
    assertThat(actionBarColour(thief)).isEqualTo(ChatFormatting.GOLD);
    server.tick(3);
    assertThat(actionBarColour(thief)).isNull();
  }

  @Test
  void anAttackerIsPursuedNoLongerThanThat() {
    Scene.hit(anna, thief, 1);
    server.tick();
    hide();
    server.tick(1215);
    assertThat(actionBarColour(thief)).isEqualTo(ChatFormatting.GOLD);
    server.tick(10);
    assertThat(actionBarColour(thief)).isNull();
    assertThat(AperiOculosAPI.getBlackboard(anna).getKnownTarget(thief).isAttacker()).isTrue();
  }

  @Test
  void sheLooksRoundWhenSheGetsThere() {
    hide();
    server.tick(200);
    put(thief, 0, 4);
    assertThat(isHurtWithin(150, thief)).isTrue();
  }

  @Test
  void thePursuitCarriesOnAfterHerChunkIsReloaded() {
    hide();
    server.tick(2);
    scene.unloadChunk(0, 0);
    server.tick(2);
    scene.setChunk(0, 0, FullChunkStatus.ENTITY_TICKING);
    server.tick(200);
    Entity reloaded = scene.level().getEntity(anna.getUUID());
    assertThat(reloaded).isNotSameAs(anna);
    assertThat(reloaded.position().distanceTo(LAST_SEEN)).isLessThan(1.6);
  }
}
