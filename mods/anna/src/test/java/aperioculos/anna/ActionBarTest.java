package aperioculos.anna;

import static org.assertj.core.api.Assertions.assertThat;

import net.minecraft.ChatFormatting;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;

/** What nearby players are shown. */
class ActionBarTest extends GuardFixture {
  @Test
  void theColourFollowsTheFight() {
    ServerPlayer watcher = player(0, -10);
    server.tick(40);
    assertThat(watcher.actionBar()).isEmpty();

    Mob zombie = mob("zombie", 0, 12);
    server.tick(SCAN + 2);
    assertThat(actionBarColour(watcher)).isEqualTo(ChatFormatting.YELLOW);
    server.tick(80);
    assertThat(actionBarColour(watcher)).isEqualTo(ChatFormatting.RED);
    zombie.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, 10_000));
    server.tick(5);
    assertThat(actionBarColour(watcher)).isEqualTo(ChatFormatting.DARK_RED);
    server.tick(60);
    assertThat(actionBarColour(watcher)).isEqualTo(ChatFormatting.GOLD);
  }

  @Test
  void onlyNearbyPlayersSeeItAndItIsRepeatedBeforeItFades() {
    ServerPlayer near = player(0, -31);
    ServerPlayer far = player(0, -33);
    mob("zombie", 0, 2);
    server.tick(20);
    near.actionBar().clear();
    server.tick(100);
    assertThat(near.actionBar()).hasSize(5);
    assertThat(far.actionBar()).isEmpty();
  }

  @Test
  void ofTwoGuardsTheMorePressingShows() {
    guard("villager", 0, -16);
    ServerPlayer watcher = player(10, -20);
    mob("zombie", 2, 1);
    server.tick(SCAN + 2);
    assertThat(actionBarColour(watcher)).isEqualTo(ChatFormatting.RED);
    anna.removeTag("anna");
    server.tick(2);
    assertThat(actionBarColour(watcher)).isEqualTo(ChatFormatting.YELLOW);
  }
}
