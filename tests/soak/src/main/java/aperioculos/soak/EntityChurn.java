package aperioculos.soak;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.util.Mth;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;

/** Has mobs and players come, go, move, fight and change in every way that perception reads. */
final class EntityChurn {
  private static final int MOBS_PER_LEVEL = 30;
  private static final int PLAYERS = 5;
  private static final List<String> TYPES =
      List.of("zombie", "skeleton", "pillager", "spider", "cow", "strider", "iron_golem", "warden");
  private static final List<PerceptionProfile> PROFILES =
      List.of(
          PerceptionProfile.named("all round").cone(4, 40, 180).build(),
          PerceptionProfile.named("deaf").hearing(false).nightVision(true).build(),
          PerceptionProfile.named("absent").bypass(true).build());

  private final Dice dice;
  private final TestServer server;
  private int logins;

  EntityChurn(Dice dice, TestServer server) {
    this.dice = dice;
    this.server = server;
    server.listen(EntityJoinLevelEvent.class, event -> animate(event.getEntity()));
    server.minecraft().getAllLevels().forEach(level -> living(level).forEach(this::animate));
  }

  static List<LivingEntity> living(ServerLevel level) {
    List<LivingEntity> living = new ArrayList<>();
    for (Entity entity : level.getAllEntities()) {
      if (entity instanceof LivingEntity being) {
        living.add(being);
      }
    }
    return living;
  }

  void step(Scene scene) {
    List<LivingEntity> all = living(scene.level());
    Vec3 place = dice.place();
    if (server.minecraft().getPlayerList().getPlayers().size() < PLAYERS) {
      dice.count("logins", 1);
      scene.player("Player" + logins++, place.x, place.y, place.z);
    }
    if (all.size() < MOBS_PER_LEVEL) {
      dice.sometimes(2, "spawns", () -> scene.mob(dice.pick(TYPES), place.x, place.y, place.z));
    }
    if (all.isEmpty()) {
      return;
    }
    LivingEntity one = dice.pick(all);
    LivingEntity other = dice.pick(all);
    if (dice.oneIn(20)) {
      leave(one, scene.level());
    } else {
      dice.sometimes(20, "teleports", () -> one.teleportTo(place.x, place.y, place.z));
      dice.sometimes(10, "hits", () -> Scene.hit(one, other, 1));
      dice.sometimes(50, "mounts", () -> mount(one, other));
      dice.sometimes(10, "dismounts", one::stopRiding);
      dice.sometimes(4, "changes of state", () -> change(one));
      dice.sometimes(10, "queries", () -> query(one, other));
      dice.sometimes(30, "blocks broken", () -> breakBlock(scene, one));
    }
    for (ServerPlayer player : server.minecraft().getPlayerList().getPlayers()) {
      if (!player.isAlive()) {
        dice.sometimes(10, "respawns", () -> respawn(player));
      }
    }
  }

  private void respawn(ServerPlayer player) {
    server.minecraft().getPlayerList().respawn(player, dice.oneIn(4));
  }

  private void animate(Entity entity) {
    entity.behaviour = () -> wander(entity);
  }

  private void wander(Entity entity) {
    if (!dice.oneIn(4) || entity instanceof ServerPlayer && Life.isNearAudit(server)) {
      return;
    }
    float yaw = (float) dice.between(-180, 180);
    if (entity instanceof Mob mob && dice.oneIn(2)) {
      // As the game's look control does it.
      mob.yHeadRot = yaw;
      return;
    }
    entity.setPos(stroll(entity.getX()), entity.getY(), stroll(entity.getZ()));
    entity.setYRot(yaw);
    entity.setXRot((float) dice.between(-30, 30));
    if (dice.oneIn(20) && entity.level().isLoaded(entity.blockPosition())) {
      new Scene((ServerLevel) entity.level()).step(entity);
    }
  }

  private double stroll(double from) {
    return Mth.clamp(from + dice.between(-1, 1), -Dice.REACH, Dice.REACH - 0.01);
  }

  private void leave(LivingEntity entity, ServerLevel level) {
    if (dice.oneIn(3) && entity.isAlive()) {
      dice.count("changes of dimension", 1);
      boolean isHome = level.dimension() == Level.OVERWORLD;
      entity.changeDimension((isHome ? server.nether() : server.overworld()).level());
    } else if (dice.oneIn(2)) {
      dice.count("deaths", 1);
      entity.kill();
    } else if (entity instanceof ServerPlayer player) {
      server.minecraft().getPlayerList().remove(player);
    } else {
      entity.discard();
    }
  }

  private static void mount(LivingEntity rider, LivingEntity mount) {
    if (mount instanceof Mob && mount.getRootVehicle() != rider.getRootVehicle()) {
      rider.startRiding(mount);
    }
  }

  private void change(LivingEntity entity) {
    // A player's effects begin and end in his own tick, which comes after the level's.
    if (entity instanceof ServerPlayer && Life.isNearAudit(server)) {
      return;
    }
    switch (dice.below(10)) {
      case 0 -> {
        var effects = List.of(MobEffects.INVISIBILITY, MobEffects.NIGHT_VISION, MobEffects.GLOWING);
        entity.addEffect(
            new MobEffectInstance(
                dice.pick(effects), Life.endingAwayFromAudit(server, 1 + dice.below(100))));
      }
      case 1 -> entity.removeAllEffects();
      case 2 -> Scene.crouch(entity, dice.oneIn(3));
      case 3 -> entity.setScale(dice.pick(List.of(0.5f, 1f, 1f, 3f)));
      case 4 -> {
        Scene.equip(entity, EquipmentSlot.FEET, dice.oneIn(2) ? "iron_boots" : "leather_boots");
        Scene.equip(entity, EquipmentSlot.OFFHAND, dice.oneIn(2) ? "torch" : "stick");
      }
      case 5 -> AperiOculosAPI.setProfile(entity, dice.oneIn(2) ? null : dice.pick(PROFILES));
      case 6 ->
          entity
              .getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
              .ifPresent(hearing -> hearing.setHearingMultiplier(dice.between(0, 4)));
      case 7 ->
          entity.getAttribute(ModAttributes.HEARING_MULTIPLIER.get()).setBaseValue(dice.below(3));
      default -> {
        if (entity instanceof ServerPlayer player) {
          player.setGameMode(dice.oneIn(6) ? GameType.SPECTATOR : GameType.SURVIVAL);
        } else {
          entity.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(dice.between(0, 64));
        }
      }
    }
  }

  /** Questions between ticks send changes early, and fill the caches. */
  private static void query(LivingEntity observer, LivingEntity target) {
    AperiOculosAPI.canSee(observer, target);
    AperiOculosAPI.getBlackboard(observer);
  }

  private void breakBlock(Scene scene, LivingEntity cause) {
    BlockPos cell = dice.cell();
    if (scene.level().isLoaded(cell)) {
      scene.set(cell.getX(), cell.getY(), cell.getZ(), "dirt");
      scene.breakBlock(cell.getX(), cell.getY(), cell.getZ(), cause);
    }
  }
}
