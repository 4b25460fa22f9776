package aperioculos.gametest.world;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.RandomSource;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobSpawnType;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.behavior.Behavior;
import net.minecraft.world.entity.ai.sensing.Sensor;
import net.minecraft.world.entity.monster.Zombie;
import net.minecraft.world.entity.monster.piglin.AbstractPiglin;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.ForgeEventFactory;
import net.minecraftforge.event.entity.living.LivingEvent;
import net.minecraftforge.fml.util.ObfuscationReflectionHelper;

/** Adult mobs, equipped as by a natural spawn, whose every random choice follows from a seed. */
public final class SeededMobs {
  private static final String TAG = "seeded";
  private static final int SENSOR_INTERVAL_TICKS = 20;
  private static final String SENSOR_DELAY_FIELD = "f_26796_";

  static {
    // Brains draw on the level's generator, which all mobs share.
    MinecraftForge.EVENT_BUS.addListener(
        (LivingEvent.LivingTickEvent event) -> {
          if (event.getEntity().getTags().contains(TAG)) {
            event.getEntity().level().random.setSeed(event.getEntity().getRandom().nextLong());
          }
        });
  }

  private SeededMobs() {}

  public static <T extends Mob> T spawn(
      ServerLevel level, EntityType<T> type, Vec3 place, float yaw, long seed) {
    RandomSource seeds = RandomSource.create(seed);
    T mob;
    do {
      mob = create(level, type, place, yaw, seeds);
    } while (mob.isBaby() || mob.isVehicle());
    // A mob's goals run on even or odd ticks, by its id.
    while ((level.getServer().getTickCount() + mob.getId()) % 2 != 0) {
      mob.setId(EntityType.MARKER.create(level).getId());
    }
    level.addFreshEntity(mob);
    return mob;
  }

  private static <T extends Mob> T create(
      ServerLevel level, EntityType<T> type, Vec3 place, float yaw, RandomSource seeds) {
    T mob = type.create(level);
    mob.getRandom().setSeed(seeds.nextLong());
    level.random.setSeed(seeds.nextLong());
    mob.setUUID(new UUID(seeds.nextLong(), mob.getId()));
    mob.moveTo(place.x, place.y, place.z, yaw, 0);
    mob.setYHeadRot(yaw);
    mob.setYBodyRot(yaw);
    ForgeEventFactory.onFinalizeSpawn(
        mob,
        level,
        level.getCurrentDifficultyAt(mob.blockPosition()),
        MobSpawnType.NATURAL,
        mob instanceof Zombie ? new Zombie.ZombieGroupData(false, false) : null,
        null);
    if (mob instanceof AbstractPiglin piglin) {
      piglin.setImmuneToZombification(true);
    }
    mob.setPersistenceRequired();
    mob.addTag(TAG);
    reseedFields(Brain.class, mob.getBrain(), RandomSource.create(seeds.nextLong()), identitySet());
    return mob;
  }

  /** The clock seeds a brain's weighted lists, and the ticks on which its sensors run. */
  private static void reseed(Object value, RandomSource seeds, Set<Object> visited) {
    if (value == null || !visited.add(value)) {
      return;
    }
    if (value instanceof RandomSource random) {
      random.setSeed(seeds.nextLong());
    } else if (value instanceof Sensor<?> sensor) {
      long seed = seeds.nextLong() + sensor.getClass().getName().hashCode();
      int delay = new SplittableRandom(seed).nextInt(SENSOR_INTERVAL_TICKS);
      ObfuscationReflectionHelper.setPrivateValue(
          Sensor.class, sensor, (long) delay, SENSOR_DELAY_FIELD);
    } else if (value instanceof Map<?, ?> map) {
      // Each value gets the same seeds, as a hash map's order differs between runs.
      long seed = seeds.nextLong();
      map.values().forEach(item -> reseed(item, RandomSource.create(seed), visited));
    } else if (value instanceof Iterable<?> items) {
      if (isBehaviour(value.getClass())) {
        reseedFields(value.getClass(), value, seeds, visited);
      }
      items.forEach(item -> reseed(item, seeds, visited));
    } else {
      for (Class<?> type = value.getClass(); isBehaviour(type); type = type.getSuperclass()) {
        reseedFields(type, value, seeds, visited);
      }
    }
  }

  private static boolean isBehaviour(Class<?> type) {
    return type.getPackageName().startsWith(Behavior.class.getPackageName());
  }

  private static void reseedFields(
      Class<?> type, Object owner, RandomSource seeds, Set<Object> visited) {
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        field.setAccessible(true);
        try {
          reseed(field.get(owner), seeds, visited);
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
