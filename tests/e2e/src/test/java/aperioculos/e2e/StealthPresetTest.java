package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.event.entity.living.LivingEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StealthPresetTest extends Field {
  @ParameterizedTest
  @CsvSource({
    "glass,true",
    "glass_pane[east=true],true",
    "iron_bars[east=true],true",
    "tinted_glass,false"
  })
  void case4_clearBlocksAreSeenThrough(String block, boolean seen) {
    boot(preset());
    scene.fill(-2, 1, 3, 2, 3, 3, block);
    assertThat(AperiOculosAPI.canSee(mob("creeper"), playerAt(6))).isEqualTo(seen);
  }

  @ParameterizedTest
  @ValueSource(strings = {"MAINHAND", "OFFHAND"})
  void case6_aHeldTorchGivesAPlayerAway(EquipmentSlot hand) {
    boot(preset());
    scene.fill(-2, 1, -2, 2, 4, 10, "stone");
    scene.fill(-1, 1, -1, 1, 3, 9, "air");
    Mob creeper = mob("creeper");
    var player = playerAt(8);
    assertThat(spotters()).isEmpty();
    Scene.equip(player, hand, "torch");
    assertThat(spotters()).containsExactly(creeper);
  }

  @Test
  void case7_aBlockThatJoinsTheTagIsSeenThroughAfterAReload() {
    boot(preset());
    scene.fill(-2, 1, 3, 2, 3, 3, "dirt");
    Mob creeper = mob("creeper");
    playerAt(6);
    assertThat(spotters()).isEmpty();
    server.reloadTag(BuiltInRegistries.BLOCK, "aperioculos:see_through", "dirt", true);
    assertThat(spotters()).containsExactly(creeper);
  }

  @Test
  void case8_visibilityShrinksTheRangeOnceForTheRightObservers() {
    boot(preset());
    Mob creeper = mob("creeper");
    Mob spider = scene.mob("spider", 3.5, 1, 0.5);
    var player = playerAt(9);
    Scene.equip(player, EquipmentSlot.HEAD, "creeper_head");
    assertThat(spotters()).containsExactly(spider);
    player.setPos(0.5, 1, 8.4);
    assertThat(spotters()).containsExactlyInAnyOrder(spider, creeper);

    server.listen(
        LivingEvent.LivingVisibilityEvent.class,
        event -> event.modifyVisibility(event.getLookingEntity() == spider ? 0.25 : 1));
    assertThat(spotters()).containsExactly(creeper);
  }

  @ParameterizedTest
  @CsvSource({"false,false", "true,false", "true,true"})
  void aGlowingPlayerIsSeenEquallyFarWithAndWithoutInvisibility(boolean invisible, boolean shod) {
    boot(preset());
    Mob creeper = mob("creeper");
    var player = playerAt(9);
    Scene.equip(player, EquipmentSlot.HEAD, "creeper_head");
    if (shod) {
      Scene.equip(player, EquipmentSlot.FEET, "iron_boots");
    }
    player.setGlowingTag(true);
    player.setInvisible(invisible);
    assertThat(spotters()).isEmpty();
    player.setPos(0.5, 1, 8.4);
    assertThat(spotters()).containsExactly(creeper);
  }

  @Test
  void case9_bodyPointsFollowTheLiveHitbox() {
    boot(preset());
    scene.fill(-2, 1, 5, 2, 1, 5, "stone_slab[type=bottom]");
    Mob creeper = mob("creeper");
    var player = scene.player(0.5, 1, 6.2);
    assertThat(spotters()).containsExactly(creeper);
    player.setScale(0.2f);
    assertThat(spotters()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1,true", "6,false"})
  void case32_oneLeafBlockThinsSightAndAHedgeEndsIt(int depth, boolean seen) {
    boot(preset());
    scene.fill(-2, 1, 3, 2, 3, 2 + depth, "oak_leaves");
    assertThat(AperiOculosAPI.canSee(mob("pillager"), playerAt(12))).isEqualTo(seen);
  }

  @Test
  void case15_aPenStaysUnderTheCapAndEverybodyHearsTheExplosion() {
    boot(preset());
    var random = new Random(15);
    List<Mob> pen = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      pen.add(
          scene.mob(i < 300 ? "cow" : "zombie", random.nextDouble(10), 1, random.nextDouble(10)));
      scene.step(pen.get(i));
    }
    scene.emit(GameEvent.EXPLODE, 5, 2, 5, null);
    server.tick();
    assertThat(heard).hasSizeLessThanOrEqualTo(512);
    assertThat(heard)
        .filteredOn(event -> event.getGameEvent() == GameEvent.EXPLODE)
        .extracting(VibrationPerceivedEvent::getListener)
        .containsExactlyInAnyOrderElementsOf(pen);
  }

  @Test
  void case33_woolStopsAnExplosionAndATunnelLetsItOut() {
    boot(preset());
    scene.fill(-4, -3, -4, 4, 6, 4, "white_wool");
    scene.fill(0, 1, 0, 0, 2, 0, "air");
    Mob zombie = scene.mob("zombie", 0.5, 1, 15.5);
    scene.emit(GameEvent.EXPLODE, 0.5, 1.5, 0.5, null);
    assertThat(hearers()).isEmpty();

    scene.fill(0, 1, 0, 4, 2, 0, "air");
    scene.emit(GameEvent.EXPLODE, 0.5, 1.5, 0.5, null);
    assertThat(hearers()).containsExactly(zombie);
    assertThat(heard.get(0).getPathLength()).isBetween(19.0, 27.0);
    assertThat(heard.get(0).getActualDistance()).isCloseTo(15, within(0.1));
    assertThat(heard.get(0).getApparentDirection().x).isGreaterThan(0.2);
  }
}
