package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.systems.PerceptionBroadcaster;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.VanillaGameEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HearingTest extends Field {
  @Test
  void case14_aHundredBrokenBlocksAreHeardAHundredTimes() {
    boot();
    mob("zombie");
    for (int i = 0; i < 100; i++) {
      scene.set(0, 1, 8, "stone");
      scene.breakBlock(0, 1, 8, null);
      server.tick(i % 2);
    }
    assertThat(heard)
        .hasSize(100)
        .allSatisfy(
            event -> {
              assertThat(event.getGameEvent()).isSameAs(GameEvent.BLOCK_DESTROY);
              assertThat(event.getSoundId()).hasToString("minecraft:block_destroy");
              assertThat(event.getSourcePos()).isEqualTo(new Vec3(0.5, 1.5, 8.5));
              assertThat(event.getEffectiveRange()).isEqualTo(12);
              assertThat(event.getAttractionDurationTicks()).isEqualTo(200);
            });
  }

  @Test
  void case17_woolSpectatorsAndDampeningEntitiesAreSilent() {
    boot();
    Mob zombie = mob("zombie");
    var player = playerAt(4);
    scene.set(0, 0, 4, "white_wool");
    scene.step(player);
    Mob warden = scene.mob("warden", 3, 1, 0);
    scene.step(warden);
    warden.discard();
    player.setPos(2.5, 1, 4.5);
    player.setGameMode(GameType.SPECTATOR);
    scene.step(player);
    // What counts is how things stood when the sound was made.
    player.setGameMode(GameType.SURVIVAL);
    scene.step(zombie);
    assertThat(hearers()).isEmpty();

    scene.step(player);
    assertThat(hearers()).containsExactly(zombie);
  }

  @Test
  void case18_aSoundOutlivesItsSource() {
    boot();
    Mob zombie = mob("zombie");
    Mob creeper = scene.mob("creeper", 0.5, 1, 9.5);
    server.tick();
    creeper.gameEvent(GameEvent.EXPLODE);
    creeper.discard();
    Mob heir = scene.mob("cow", 5, 1, 5);
    assertThat(hearers()).containsExactlyInAnyOrder(zombie, heir);
    assertThat(heard)
        .allSatisfy(
            event -> {
              assertThat(event.getSourceEntity()).isSameAs(creeper);
              assertThat(event.getSourcePos()).isEqualTo(new Vec3(0.5, 1, 9.5));
            });
  }

  @ParameterizedTest
  @CsvSource({
    "removed,false",
    "dead,false",
    "away,false",
    "removed,true",
    "dead,true",
    "away,true"
  })
  void case18_aListenerThatGoesDoesNotStopTheOthers(String fate, boolean insideAListener) {
    boot();
    List<Mob> mobs = List.of(mob("zombie"), scene.mob("husk", 2, 1, 0), scene.mob("cow", 4, 1, 0));
    server.tick();
    List<Mob> gone = new ArrayList<>();
    Consumer<Mob> dismiss =
        mob -> {
          gone.add(mob);
          switch (fate) {
            case "removed" -> mob.discard();
            case "dead" -> mob.kill();
            default -> mob.changeDimension(server.nether().level());
          }
        };
    scene.emit(GameEvent.EXPLODE, 1, 2, 3, null);
    if (insideAListener) {
      server.listen(
          VibrationPerceivedEvent.class,
          event -> {
            if (gone.isEmpty()) {
              dismiss.accept(mobs.get(event.getListener() == mobs.get(1) ? 0 : 1));
            }
          });
    } else {
      dismiss.accept(mobs.get(1));
    }
    assertThat(hearers()).hasSize(2).doesNotContain(gone.get(0));
    assertThat(heard)
        .extracting(VibrationPerceivedEvent::getSourcePos)
        .containsOnly(new Vec3(1, 2, 3));
  }

  @Test
  void aListenersOwnSoundArrivesInTheNextTick() {
    boot();
    mob("zombie");
    server.listen(
        VibrationPerceivedEvent.class, event -> scene.emit(GameEvent.EXPLODE, 0, 1, 3, null));
    scene.emit(GameEvent.EXPLODE, 0, 1, 3, null);
    server.tick(5);
    assertThat(heard).hasSize(5);
  }

  @Test
  void aCancelledGameEventIsNotHeard() {
    boot();
    Mob zombie = mob("zombie");
    server.listen(
        VanillaGameEvent.class,
        event -> event.setCanceled(event.getVanillaEvent() == GameEvent.EXPLODE));
    scene.emit(GameEvent.EXPLODE, 0, 1, 3, null);
    scene.emit(GameEvent.BLOCK_PLACE, 0, 1, 3, null);
    assertThat(hearers()).containsExactly(zombie);
  }

  @ParameterizedTest
  @CsvSource({
    "air,false,8",
    "leather_boots,false,8",
    "iron_boots,false,12",
    "iron_boots,true,6",
    "leather_boots,true,1"
  })
  void defect18_armourAndCrouchingChangeOnlyMovementSounds(
      String boots, boolean crouching, double range) {
    boot();
    mob("zombie");
    var player = playerAt(1);
    Scene.equip(player, EquipmentSlot.FEET, boots);
    Scene.crouch(player, crouching);
    player.gameEvent(GameEvent.HIT_GROUND);
    player.gameEvent(GameEvent.CONTAINER_OPEN);
    server.tick();
    assertThat(heard)
        .extracting(VibrationPerceivedEvent::getEffectiveRange)
        .containsExactlyInAnyOrder(range, 16.0);
  }

  @Test
  void defect22_aNamespaceDoesNotSilenceArmour() {
    boot();
    mob("zombie");
    var player = playerAt(1);
    var plate =
        Registry.register(
            BuiltInRegistries.ITEM,
            "clothesline:steel_boots",
            new ArmorItem(() -> "clothesline:steel", EquipmentSlot.FEET));
    player.setItemSlot(EquipmentSlot.FEET, new ItemStack(plate));
    scene.step(player);
    server.tick();
    assertThat(heard).extracting(VibrationPerceivedEvent::getEffectiveRange).containsExactly(12.0);
  }

  @Test
  void defect19_occlusionHalvesTheReportedRangeAndSparesTheSourceBlock() {
    boot("[hearing]\nenableVibrationOcclusion = true");
    mob("zombie");
    scene.set(0, 1, 5, "stone");
    scene.emit(GameEvent.BLOCK_PLACE, 0.5, 1.5, 5.5, null);
    server.tick();
    scene.fill(-1, 1, 3, 1, 3, 3, "stone");
    scene.emit(GameEvent.BLOCK_PLACE, 0.5, 1.5, 5.5, null);
    server.tick();
    assertThat(heard)
        .extracting(VibrationPerceivedEvent::getEffectiveRange)
        .containsExactly(12.0, 6.0);
  }

  @Test
  void defects16And21_zeroSilencesAndTheAttractionDurationIsPassedOn() {
    boot(
        "[hearing]\n"
            + "customAttractionRanges = ['explode = 0']\n"
            + "vibrationAttractionDurationTicks = 60");
    Mob zombie = mob("zombie");
    scene.emit(GameEvent.EXPLODE, 0, 1, 3, null);
    scene.emit(GameEvent.BLOCK_PLACE, 0, 1, 3, null);
    server.tick();
    assertThat(heard)
        .extracting(VibrationPerceivedEvent::getAttractionDurationTicks)
        .containsExactly(60);
    assertThat(
            new VibrationPerceivedEvent(zombie, Vec3.ZERO, GameEvent.STEP, 1, 1, null)
                .getAttractionDurationTicks())
        .isEqualTo(60);
  }

  @Test
  void defect15_aBroadcastReachesOnlyItsListeners() {
    boot();
    Mob zombie = mob("zombie");
    Mob husk = scene.mob("husk", 2, 1, 0);
    Mob distant = scene.mob("husk", 40, 1, 0);
    scene.mob("cow", 4, 1, 0);
    PerceptionBroadcaster.broadcastVibrationTo(
        scene.level(), List.of(zombie, husk, distant), new Vec3(0, 1, 3), GameEvent.EAT, null);
    assertThat(hearers()).containsExactlyInAnyOrder(zombie, husk);
    PerceptionBroadcaster.broadcastVibrationTo(
        scene.level(), husk, new Vec3(0, 1, 3), GameEvent.STEP, null);
    assertThat(hearers()).containsExactly(husk);
  }

  @Test
  void case16_playedSoundsAreHeardAsFarAsThePackSays() {
    boot("[sound]\nsoundRanges = ['guns:rifle = 48', 'guns:suppressed = 8']");
    Mob zombie = mob("zombie");
    scene.playSound("guns:suppressed", 0.5, 1, 40.5);
    scene.playSound("guns:unlisted", 0.5, 1, 1.5);
    assertThat(hearers()).isEmpty();
    scene.playSound("guns:rifle", 0.5, 1, 40.5);
    assertThat(hearers()).containsExactly(zombie);
    assertThat(heard.get(0).getSoundId()).hasToString("guns:rifle");
    assertThat(BuiltInRegistries.GAME_EVENT.getKey(heard.get(0).getGameEvent()))
        .hasToString("aperioculos:noise");

    scene.playSound("guns:rifle", 0.5, 1, 20.5);
    scene.emit(GameEvent.EXPLODE, 0.5, 1, 20.5, null);
    assertThat(hearers()).containsExactly(zombie);
  }

  @Test
  void case27_aNoiseFromAShipyardIsHeardOnlyThere() {
    boot(preset());
    Mob zombie = mob("zombie");
    var id = new ResourceLocation("somemod:engine");
    AperiOculosAPI.reportNoise(scene.level(), new Vec3(-28_600_000, 64, 0), id, 1e9, null);
    assertThat(hearers()).isEmpty();
    assertThat(scene.forcedChunkLoads()).isZero();
    AperiOculosAPI.reportNoise(scene.level(), new Vec3(0.5, 1.5, 20), id, 24, null);
    assertThat(hearers()).containsExactly(zombie);
  }

  @Test
  void case28_aFakePlayerIsHeardButNeverSpottedOrRemembered() {
    boot();
    Mob zombie = mob("zombie");
    var machine = scene.fakePlayer(0.5, 1, 3.5);
    var changes = server.record(AwarenessEvent.class);
    scene.breakBlock(0, 0, 4, machine);
    Scene.hit(zombie, machine, 1);
    assertThat(hearers()).containsExactly(zombie);
    assertThat(heard.get(0).getSourceEntity()).isSameAs(machine);
    assertThat(spotters()).isEmpty();
    assertThat(AperiOculosAPI.canSee(zombie, machine)).isFalse();
    assertThat(changes).isEmpty();
    assertThat(AperiOculosAPI.getBlackboard(zombie).getKnownTargets()).isEmpty();
  }

  @Test
  void case29_anArrowsSoundNamesItsShooter() {
    boot();
    mob("zombie");
    var archer = playerAt(20);
    var arrow = (Projectile) scene.spawn("arrow", 0.5, 1, 3.5);
    arrow.setOwner(archer);
    arrow.gameEvent(GameEvent.PROJECTILE_LAND);
    server.tick();
    assertThat(heard)
        .singleElement()
        .satisfies(
            event -> {
              assertThat(event.getSourceEntity()).isSameAs(arrow);
              assertThat(event.getShooter()).isSameAs(archer);
            });
  }

  @Test
  void anArrowGivesItsShooterAwayWhereItLands() {
    boot();
    Mob guard = mob("zombie");
    var archer = playerAt(-20);
    var arrow = (Projectile) scene.spawn("arrow", 6.5, 1, 0.5);
    arrow.setOwner(archer);
    arrow.gameEvent(GameEvent.PROJECTILE_LAND);
    server.tick();
    KnownTarget known = AperiOculosAPI.getBlackboard(guard).getKnownTarget(archer);
    assertThat(known.getAlertLevel()).isEqualTo(AlertLevel.SUSPICIOUS);
    assertThat(known.getLastKnownPosition()).isEqualTo(arrow.position());
  }

  @Test
  void hoofbeatsGiveTheRiderAwayToAllButTheMount() {
    boot();
    Mob guard = mob("zombie");
    Mob mount = scene.mob("strider", 0.5, 1, -4.5);
    var rider = playerAt(-5);
    rider.startRiding(mount);
    scene.step(mount);
    rider.gameEvent(GameEvent.EQUIP);
    server.tick();
    assertThat(heard)
        .extracting(VibrationPerceivedEvent::getListener)
        .containsExactly(guard, mount);
    assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTarget(rider).getAwareness())
        .isEqualTo(0.35);
    assertThat(AperiOculosAPI.getBlackboard(mount).getKnownTargets()).isEmpty();
  }

  @Test
  void aLoudFloorIsHeardOnceWithTheWalkerAsItsCause() {
    boot("sound.soundRanges = ['block.gravel.step = 16']");
    mob("zombie");
    var walker = playerAt(12);
    scene.playSound("block.gravel.step", 0.5, 1, 12.5);
    scene.step(walker);
    server.tick();
    assertThat(heard).extracting(VibrationPerceivedEvent::getSourceEntity).containsExactly(walker);
  }
}
