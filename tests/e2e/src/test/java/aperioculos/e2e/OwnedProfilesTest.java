package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import java.util.List;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;

/** Profiles that several mods lay on one entity. */
class OwnedProfilesTest extends Field {
  private static final ResourceLocation CURSES = new ResourceLocation("curses", "curse");
  private static final ResourceLocation POTIONS = new ResourceLocation("potions", "potion");
  private static final PerceptionProfile SENSELESS =
      PerceptionProfile.named("a \"curse\" = bad").sight(false).hearing(false).build();
  private static final PerceptionProfile SIGHTED =
      PerceptionProfile.named("cure").sight(true).build();

  @Test
  void theLastOwnerWinsEachKeyAndTheUnownedProfileLiesOnTop() {
    boot();
    Mob mob = mob("pillager");
    playerAt(5);
    AperiOculosAPI.setProfile(mob, POTIONS, SIGHTED);
    AperiOculosAPI.setProfile(mob, CURSES, SENSELESS);
    assertThat(spotters()).containsExactly(mob);
    assertThat(AperiOculosAPI.isDeaf(mob)).isTrue();

    AperiOculosAPI.setProfile(mob, SENSELESS);
    assertThat(spotters()).isEmpty();
    assertThat(AperiOculosAPI.getProfile(mob)).isEqualTo(SENSELESS);
    AperiOculosAPI.setProfile(mob, null);
    assertThat(AperiOculosAPI.getProfile(mob)).isNull();
    assertThat(AperiOculosAPI.getProfiles(mob))
        .containsExactly(entry(CURSES, SENSELESS), entry(POTIONS, SIGHTED));

    AperiOculosAPI.setProfile(mob, POTIONS, null);
    assertThat(spotters()).isEmpty();
  }

  @Test
  void aBadValueIsRefusedEvenWhereAnotherProfileCoversIt() {
    boot();
    Mob mob = mob("pillager");
    AperiOculosAPI.setProfile(mob, POTIONS, PerceptionProfile.named("good").gainRate(1).build());
    PerceptionProfile bad = PerceptionProfile.named("bad").gainRate(-1).build();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AperiOculosAPI.setProfile(mob, CURSES, bad));
    assertThat(AperiOculosAPI.getProfiles(mob)).containsOnlyKeys(POTIONS);
  }

  @Test
  void onlySavedProfilesOutliveAReloadOrARespawn() {
    boot();
    Mob mob = mob("pillager");
    ServerPlayer player = playerAt(5);
    for (LivingEntity entity : List.of(mob, player)) {
      AperiOculosAPI.setSavedProfile(entity, CURSES, SENSELESS);
      AperiOculosAPI.setProfile(entity, POTIONS, SIGHTED);
      AperiOculosAPI.setProfile(entity, SIGHTED);
    }
    for (LivingEntity entity :
        List.of(reloaded(mob), server.minecraft().getPlayerList().respawn(player, false))) {
      assertThat(AperiOculosAPI.getProfiles(entity)).containsExactly(entry(CURSES, SENSELESS));
      assertThat(AperiOculosAPI.isBlind(entity)).isTrue();
    }
  }

  @Test
  void aDamagedSavedProfileIsLeftOut() {
    boot();
    Mob mob = mob("pillager");
    AperiOculosAPI.setSavedProfile(mob, CURSES, SENSELESS);
    var saved = new CompoundTag();
    mob.save(saved);
    CompoundTag profiles =
        saved.getCompound("ForgeCaps").getCompound("aperioculos:memory").getCompound("profiles");
    profiles.putString("other:range", "gainRate = -1");
    profiles.putString("other:text", "not TOML");
    profiles.putString("No Id", "sight = true");

    var loaded = (Mob) EntityType.create(saved, scene.level()).orElseThrow();
    assertThat(AperiOculosAPI.getProfiles(loaded)).containsExactly(entry(CURSES, SENSELESS));
    assertThat(server.log()).filteredOn(line -> line.contains("damaged profile")).hasSize(3);
  }
}
