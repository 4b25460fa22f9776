package aperioculos.bench;

import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapability;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobType;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.eventbus.api.EventPriority;

/**
 * The baseline: the default rules in plain Java, on the game's per-section entity lists. It is told
 * the longest sight and hearing of the load, which the mod has to keep track of.
 */
final class JavaSenses {
  private static final double LONGEST_SIGHT = 35;
  private static final double STEP_RANGE = 8;
  private static final int SCAN_TICKS = 10;
  private static final int BRIGHTEST_HIDING_LIGHT = 7;
  private static final double LEAST_BLOCKING_VOLUME = 0.5;
  private static final int ATTRACTION_TICKS = 200;

  private final ServerLevel level;
  private final JavaRays rays;
  private final JavaAwareness awareness = new JavaAwareness();
  private final List<VanillaGameEvent> steps = new ArrayList<>();
  private final List<Entity> near = new ArrayList<>();
  private final List<Entity> between = new ArrayList<>();
  private final Consumer<Entity> addNear = near::add;
  private final Consumer<Entity> addBetween = between::add;

  JavaSenses(ServerLevel level) {
    this.level = level;
    rays = new JavaRays(level);
  }

  /** Perceives until the result is run. */
  Runnable start() {
    Consumer<VanillaGameEvent> sounded = this::onSound;
    Consumer<TickEvent.ServerTickEvent> ticked = this::onTick;
    var bus = MinecraftForge.EVENT_BUS;
    bus.addListener(EventPriority.NORMAL, false, VanillaGameEvent.class, sounded);
    bus.addListener(EventPriority.NORMAL, false, TickEvent.ServerTickEvent.class, ticked);
    return () -> List.of(sounded, ticked).forEach(bus::unregister);
  }

  private void onSound(VanillaGameEvent event) {
    if (event.getVanillaEvent() == GameEvent.STEP
        && !event.getCause().isSpectator()
        && !event.getContext().affectedState().is(BlockTags.DAMPENS_VIBRATIONS)) {
      steps.add(event);
    }
  }

  private void onTick(TickEvent.ServerTickEvent event) {
    if (event.phase != TickEvent.Phase.END) {
      return;
    }
    if (level.getServer().getTickCount() % SCAN_TICKS == 0) {
      level.players().forEach(this::scan);
      awareness.finishScan();
    }
    steps.forEach(this::deliver);
    steps.clear();
  }

  private void findNear(Vec3 centre, double radius) {
    near.clear();
    level.entities().forEachIn(new AABB(centre, centre).inflate(radius), addNear);
  }

  private void scan(ServerPlayer player) {
    if (!player.isAlive() || player.isSpectator() || player.isInvisible()) {
      return;
    }
    Vec3 eyes = player.getEyePosition();
    boolean isLit =
        Math.max(
                level.getMaxLocalRawBrightness(player.blockPosition()),
                level.getMaxLocalRawBrightness(BlockPos.containing(eyes)))
            > BRIGHTEST_HIDING_LIGHT;
    findNear(player.position(), LONGEST_SIGHT);
    for (int i = 0; i < near.size(); i++) {
      if (near.get(i) instanceof Mob mob) {
        double range = mob.getAttributeValue(Attributes.FOLLOW_RANGE);
        double squared = mob.distanceToSqr(player);
        if (squared <= range * range && sees(mob, player, eyes, isLit)) {
          MinecraftForge.EVENT_BUS.post(new TargetSpottedEvent(mob, player));
          double distance = Math.sqrt(squared);
          double plain = range / 3;
          awareness.see(
              mob, player, distance <= plain ? 1 : 1 - (distance - plain) / (range - plain));
        }
      }
    }
  }

  private boolean sees(Mob mob, ServerPlayer player, Vec3 target, boolean isLit) {
    Vec3 eyes = mob.getEyePosition();
    return mob.getViewVector(1).dot(target.subtract(eyes)) >= 0
        && mob.isAlive()
        && (isLit || hasNightVision(mob))
        && rays.isClear(eyes.x, eyes.y, eyes.z, target.x, target.y, target.z)
        && !isAnyoneBetween(mob, player, eyes, target);
  }

  private static boolean hasNightVision(Mob mob) {
    return mob.getMobType() == MobType.UNDEAD
        || mob.getMobType() == MobType.ARTHROPOD
        || mob.hasEffect(MobEffects.NIGHT_VISION);
  }

  private boolean isAnyoneBetween(Mob mob, ServerPlayer player, Vec3 eyes, Vec3 target) {
    between.clear();
    level.entities().forEachIn(new AABB(eyes, target), addBetween);
    for (int i = 0; i < between.size(); i++) {
      Entity other = between.get(i);
      AABB box = other.getBoundingBox();
      if (other != mob
          && rays.enters(box, 0, 0, 0)
          && other instanceof LivingEntity
          && !(other instanceof Player)
          && box.getXsize() * box.getYsize() * box.getZsize() >= LEAST_BLOCKING_VOLUME
          && !box.contains(eyes)
          && !box.contains(target)
          && other.isAlive()
          && !other.isInvisible()
          && other.getRootVehicle() != mob.getRootVehicle()
          && other.getRootVehicle() != player.getRootVehicle()) {
        return true;
      }
    }
    return false;
  }

  private void deliver(VanillaGameEvent step) {
    Vec3 source = step.getEventPosition();
    findNear(source, STEP_RANGE);
    for (int i = 0; i < near.size(); i++) {
      if (near.get(i) instanceof Mob mob
          && mob.distanceToSqr(source) <= STEP_RANGE * STEP_RANGE
          && mob.isAlive()) {
        double range = STEP_RANGE * hearingOf(mob);
        double distance = mob.position().distanceTo(source);
        if (distance <= range) {
          MinecraftForge.EVENT_BUS.post(
              new VibrationPerceivedEvent(
                  mob, source, GameEvent.STEP, range, distance, step.getCause(), ATTRACTION_TICKS));
          awareness.hear(mob, (LivingEntity) step.getCause(), source);
        }
      }
    }
  }

  private static double hearingOf(Mob mob) {
    double own = HearingCapability.ownMultiplier(mob);
    return mob.getAttributes().getValue(ModAttributes.HEARING_MULTIPLIER.get())
        * (Double.isNaN(own) ? 1 : own);
  }
}
