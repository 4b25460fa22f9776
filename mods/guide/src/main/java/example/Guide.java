package example;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.Blackboard;
import io.github.Sorcery_Dynasties.aperioculos.api.HeardSound;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionBrain;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.systems.PerceptionBroadcaster;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.sensing.Sensor;
import net.minecraft.world.entity.ai.sensing.SensorType;
import net.minecraft.world.entity.monster.Monster;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/** The snippets of docs/api.md. GuideTest keeps the two equal. */
public final class Guide {
  private static final PerceptionProfile SENTRY =
      PerceptionProfile.named("sentry")
          .cone(6, 32, 30) // near, far, half angle
          .cone(2, 8, 90)
          .watches("minecraft:player", "#minecraft:raiders")
          .nightVision(true)
          .build();

  @SubscribeEvent
  public void equipSentry(EntityJoinLevelEvent event) {
    if (event.getEntity() instanceof Mob mob && mob.getTags().contains("sentry")) {
      AperiOculosAPI.setProfile(mob, SENTRY);
    }
  }

  @SubscribeEvent
  public void investigate(VibrationPerceivedEvent event) {
    if (event.getListener() instanceof Monster monster
        && event.getSourceEntity() instanceof Player) {
      Vec3 sound = event.getSourcePos();
      monster.getNavigation().moveTo(sound.x, sound.y, sound.z, 1.0);
    }
  }

  @SubscribeEvent
  public void attack(AlertLevelChangedEvent event) {
    if (event.getLevel() == AlertLevel.ALERTED && event.getObserver() instanceof Monster monster) {
      monster.setTarget(event.getTarget());
    }
  }

  boolean isBackstab(Player player, Mob victim) {
    return !AperiOculosAPI.canSee(victim, player);
  }

  boolean isWitnessingACrime(Mob witness) {
    return AperiOculosAPI.getVisibleTargets(witness).stream()
        .anyMatch(seen -> seen.getTags().contains("thief"));
  }

  void search(Mob mob) {
    for (KnownTarget known : AperiOculosAPI.getBlackboard(mob).getKnownTargets()) {
      if (!known.isInSight() && known.getAgeTicks() < 200) {
        Vec3 last = known.getLastKnownPosition();
        mob.getNavigation().moveTo(last.x, last.y, last.z, 1.0);
        return;
      }
    }
  }

  double highestAwareness(Player player) {
    return AperiOculosAPI.getObservers(player).stream()
        .filter(seen -> seen.getObserver() instanceof Monster)
        .mapToDouble(seen -> seen.getKnownTarget().getAwareness())
        .max()
        .orElse(0);
  }

  boolean hasAClearShot(Mob archer, Player target) {
    return AperiOculosAPI.getExposure(archer, target) > 0.5;
  }

  void goToAnExplosion(Mob mob) {
    for (HeardSound sound : AperiOculosAPI.getBlackboard(mob).getLatestSounds()) {
      if (sound.getRange() >= 32 && sound.getAgeTicks() < 100) {
        Vec3 place = sound.getPosition();
        mob.getNavigation().moveTo(place.x, place.y, place.z, 1.0 + sound.getLoudness());
        return;
      }
    }
  }

  void sniff(Mob hound, Player quarry, Vec3 footprint) {
    var smell = new ResourceLocation("example", "smell");
    AperiOculosAPI.reportStimulus(hound, quarry, smell, 0.2, footprint);
  }

  void raiseTheAlarm(Mob guard, List<Mob> allies, Player intruder) {
    allies.forEach(ally -> AperiOculosAPI.share(guard, ally, intruder));
  }

  void bribe(Mob guard, Player briber) {
    AperiOculosAPI.forget(guard, briber);
  }

  private static final ResourceLocation CURSE = new ResourceLocation("example", "curse");
  private static final PerceptionProfile DEAF =
      PerceptionProfile.named("cursed").hearing(false).build();

  void toggleCurse(Mob mob) {
    boolean isCursed = AperiOculosAPI.getProfiles(mob).containsKey(CURSE);
    AperiOculosAPI.setSavedProfile(mob, CURSE, isCursed ? null : DEAF);
  }

  List<SensorType<? extends Sensor<LivingEntity>>> sensors() {
    return List.of(PerceptionBrain.SENSOR.get());
  }

  Optional<Vec3> placeToInvestigate(Mob mob) {
    return mob.getBrain()
        .getMemory(PerceptionBrain.SUSPECTED_TARGET.get())
        .map(KnownTarget::getLastKnownPosition);
  }

  Blackboard heardSomethingAWhileAgo() {
    return Blackboard.of(
        KnownTarget.builder(UUID.randomUUID(), new Vec3(4, 64, 9))
            .awareness(0.5, AlertLevel.SUSPICIOUS)
            .sense(Sense.HEARING)
            .ageTicks(60)
            .build());
  }

  void fireMusket(Player shooter) {
    var id = new ResourceLocation("example", "musket_shot");
    AperiOculosAPI.reportNoise(shooter.level(), shooter.position(), id, 48, shooter);
  }

  void stamp(ServerLevel level, Mob leader, List<Mob> squad) {
    PerceptionBroadcaster.broadcastVibrationTo(
        level, squad, leader.position(), GameEvent.STEP, leader);
  }

  void sharpenEars(Mob mob) {
    mob.getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
        .ifPresent(hearing -> hearing.setHearingMultiplier(2));
  }

  void dullEars(Mob mob) {
    mob.getAttribute(ModAttributes.HEARING_MULTIPLIER.get()).setBaseValue(0.5);
  }

  CompletableFuture<Blackboard> recallFromAnyThread(MinecraftServer server, Mob mob) {
    return CompletableFuture.supplyAsync(() -> AperiOculosAPI.getBlackboard(mob), server);
  }
}
