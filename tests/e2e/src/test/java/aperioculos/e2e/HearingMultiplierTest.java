package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.Tag;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HearingMultiplierTest extends Field {
  private static CompoundTag saved(Entity entity) {
    return entity
        .saveWithoutId(new CompoundTag())
        .getCompound("ForgeCaps")
        .getCompound("aperioculos:hearing");
  }

  @Test
  void defect17_aMultiplierOfTenReachesTenTimesAsFar() {
    boot();
    Mob zombie = scene.mob("zombie", 0.5, 1, -40);
    var player = scene.player(0.5, 1, 40);
    scene.step(player);
    assertThat(hearers()).isEmpty();
    hearing(zombie).setHearingMultiplier(25);
    scene.step(player);
    assertThat(hearers()).containsExactly(zombie);
    assertThat(heard.get(0).getEffectiveRange()).isEqualTo(80);
  }

  @Test
  void defect24_theAttributeMultipliesIn() {
    boot("[hearing]\ndefaultHearingMultiplier = 0.5");
    Mob zombie = mob("zombie");
    var player = playerAt(1);
    server.tick();
    zombie.getAttribute(ModAttributes.HEARING_MULTIPLIER.get()).setBaseValue(3);
    scene.step(player);
    server.tick();
    hearing(zombie).setHearingMultiplier(2);
    scene.step(player);
    server.tick();
    assertThat(heard)
        .extracting(VibrationPerceivedEvent::getEffectiveRange)
        .containsExactly(12.0, 48.0);
    assertThat(player.getAttributeValue(ModAttributes.HEARING_MULTIPLIER.get())).isEqualTo(1);
  }

  @Test
  void defect23_itIsSavedOnlyWhenSetAndNeverNaN() {
    boot("[hearing]\ndefaultHearingMultiplier = 1.5");
    Mob zombie = mob("zombie");
    assertThat(saved(zombie).isEmpty()).isTrue();
    assertThat(hearing(zombie).getHearingMultiplier()).isEqualTo(1.5);

    hearing(zombie).setHearingMultiplier(-3);
    assertThat(saved(zombie).contains("hearingMultiplier", Tag.TAG_DOUBLE)).isTrue();
    assertThat(hearing(zombie).getHearingMultiplier()).isZero();

    hearing(zombie).setHearingMultiplier(Double.NaN);
    assertThat(saved(zombie).isEmpty()).isTrue();
    assertThat(hearing(zombie).getHearingMultiplier()).isEqualTo(1.5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void case30_aRespawnKeepsItAndConfusesNothing(boolean fromTheEnd) {
    boot();
    Mob zombie = mob("zombie");
    var old = playerAt(5);
    hearing(old).setHearingMultiplier(4);
    server.tick(SCAN);

    var player = server.minecraft().getPlayerList().respawn(old, fromTheEnd);

    assertThat(hearing(player).getHearingMultiplier()).isEqualTo(4);
    assertThat(AperiOculosAPI.canSee(zombie, old)).isFalse();
    assertThat(spotters()).containsExactly(zombie);
    assertThat(spotted.get(0).getTarget()).isSameAs(player);
    assertThat(AperiOculosAPI.getBlackboard(zombie).getKnownTargets())
        .singleElement()
        .satisfies(known -> assertThat(known.getEntity()).isSameAs(player));
  }

  @Test
  void itSurvivesAChangeOfDimension() {
    boot();
    var player = playerAt(5);
    Mob zombie = mob("zombie");
    hearing(player).setHearingMultiplier(4);
    hearing(zombie).setHearingMultiplier(3);
    player.changeDimension(server.nether().level());
    var arrived = (Mob) zombie.changeDimension(server.nether().level());
    assertThat(hearing(player).getHearingMultiplier()).isEqualTo(4);
    assertThat(hearing(arrived).getHearingMultiplier()).isEqualTo(3);
    assertThat(spotters()).containsExactly(arrived);
  }
}
