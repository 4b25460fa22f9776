package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.ItemCatalog;
import com.mrcrayfish.guns.event.GunFireEvent.Post;
import com.tacz.guns.api.event.common.GunFireEvent;
import com.tacz.guns.api.item.IGun;
import java.util.List;
import java.util.function.Supplier;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.ModList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The gun adapters, on stand-ins. Scorched Guns has none, and so poses as a changed mod. */
class GunsTest extends Field {
  private static final List<String> GUN_MODS = List.of("tacz", "cgm", "jeg", "scguns");
  private static final ItemStack RIFLE = taczGun(() -> new ResourceLocation("tacz:ak47"));

  private Player shooter;

  private static final class TaczItem extends Item implements IGun {
    private final Supplier<ResourceLocation> id;

    TaczItem(Supplier<ResourceLocation> id) {
      this.id = id;
    }

    @Override
    public ResourceLocation getGunId(ItemStack stack) {
      return id.get();
    }
  }

  private static ItemStack taczGun(Supplier<ResourceLocation> id) {
    return new ItemStack(new TaczItem(id));
  }

  private static ItemStack itemGun() {
    return new ItemStack(ItemCatalog.item("torch"));
  }

  private void start(String config, String... mods) {
    ModList.get().ids.addAll(List.of(mods));
    boot(config);
    mob("zombie");
    shooter = playerAt(5);
  }

  @AfterEach
  void uninstall() {
    ModList.get().ids.removeAll(GUN_MODS);
  }

  private List<String> noises(Event shot) {
    MinecraftForge.EVENT_BUS.post(shot);
    hearers();
    assertThat(heard).allMatch(event -> event.getSourceEntity() == shooter);
    return heard.stream()
        .map(event -> event.getSoundId() + " " + event.getEffectiveRange())
        .toList();
  }

  private List<String> noises(ItemStack taczGun) {
    return noises(new GunFireEvent(shooter, taczGun));
  }

  private List<String> logged(String words) {
    return server.log().stream().filter(line -> line.contains(words)).toList();
  }

  @Test
  void aTaczShotHasItsGunsIdAndASuppressorShortensIt() {
    start("", "tacz");
    assertThat(noises(RIFLE)).containsExactly("tacz:ak47 64.0");
    shooter.addTag("suppressor");
    assertThat(noises(RIFLE)).containsExactly("tacz:ak47/suppressed 16.0");
  }

  @Test
  void aCrayfishShotHasItsItemsIdAndASuppressorShortensIt() {
    start("", "cgm");
    ItemStack gun = itemGun();
    assertThat(noises(new Post(shooter, gun))).containsExactly("minecraft:torch 64.0");
    gun.getOrCreateTag().putBoolean("suppressor", true);
    assertThat(noises(new Post(shooter, gun))).containsExactly("minecraft:torch/suppressed 16.0");
  }

  @Test
  void aGunFromADataPackIsNamedByItsTagIfThatIsAnId() {
    start("", "jeg");
    ItemStack gun = itemGun();
    gun.getOrCreateTag().putString("GunId", "jeg_cfg:fire_sweeper");
    assertThat(noises(new ttv.migami.jeg.event.GunFireEvent.Post(shooter, gun)))
        .containsExactly("jeg_cfg:fire_sweeper 64.0");
    gun.getOrCreateTag().putString("GunId", "Not an id");
    assertThat(noises(new ttv.migami.jeg.event.GunFireEvent.Post(shooter, gun)))
        .containsExactly("minecraft:torch 64.0");
  }

  @Test
  void aPackSetsTheRangesWithAndWithoutASuppressor() {
    start("[sound]\nsoundRanges = ['tacz:* = 96', '*/suppressed = 12']", "tacz");
    assertThat(logged("WARN")).isEmpty();
    assertThat(noises(RIFLE)).containsExactly("tacz:ak47 96.0");
    shooter.addTag("suppressor");
    assertThat(noises(RIFLE)).containsExactly("tacz:ak47/suppressed 12.0");
  }

  @Test
  void aModifierScalesShotsAndKeepsTheSuppressorsEffect() {
    start("[[modifier]]\nsounds = ['tacz:*']\nsoundRange = 1.5", "tacz");
    assertThat(noises(RIFLE)).containsExactly("tacz:ak47 96.0");
    shooter.addTag("suppressor");
    assertThat(noises(RIFLE)).containsExactly("tacz:ak47/suppressed 24.0");
  }

  @Test
  void aCancelledShotIsSilent() {
    start("", "tacz");
    server.listen(GunFireEvent.class, event -> event.setCanceled(true));
    assertThat(noises(RIFLE)).isEmpty();
  }

  @Test
  void aShotIsHeardOnceAfterARestart() {
    start("", "tacz");
    server.close();
    start("");
    assertThat(noises(RIFLE)).hasSize(1);
  }

  @Test
  void aMissingModIsNeitherHeardNorComplainedOf() {
    start("[sound]", "cgm");
    assertThat(noises(RIFLE)).isEmpty();
    assertThat(server.log()).isEmpty();
  }

  @Test
  void aChangedModIsLoggedAtTheStartAndCostsNoOtherItsAdapter() {
    start("", "scguns", "tacz");
    assertThat(logged("This version of scguns is unknown")).hasSize(1);
    assertThat(noises(RIFLE)).hasSize(1);
  }

  @Test
  void aChangeThatShowsOnlyInAShotTurnsTheAdapterOff() {
    start("", "tacz");
    ItemStack changed =
        taczGun(
            () -> {
              throw new NoSuchMethodError("gone");
            });
    assertThat(noises(changed)).isEmpty();
    assertThat(noises(changed)).isEmpty();
    assertThat(noises(RIFLE)).isEmpty();
    assertThat(logged("This version of tacz is unknown")).hasSize(1);
  }

  @Test
  void aGunThatThrowsIsLoggedOnceAndOthersAreStillHeard() {
    start("", "tacz");
    ItemStack broken =
        taczGun(
            () -> {
              throw new IllegalStateException("jammed");
            });
    assertThat(noises(broken)).isEmpty();
    assertThat(noises(broken)).isEmpty();
    assertThat(logged("in the adapter for tacz")).hasSize(1);
    assertThat(noises(RIFLE)).hasSize(1);
  }
}
