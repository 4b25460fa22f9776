package aperioculos.benchmark;

import aperioculos.gametest.world.ScriptedPlayer;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/**
 * Everyone walks a circle, mobs for half of the time, and each player sets or removes a block in
 * every tenth tick. The mobs have no AI, whose cost varies by more than all of perception's. They
 * are moved within their own ticks, so every hook runs as ever.
 */
public final class Walkers implements Load {
  static final int TICKS_PER_REAL_STEP = 8;

  static final List<EntityType<? extends Mob>> TYPES =
      List.of(
          EntityType.HUSK,
          EntityType.CREEPER,
          EntityType.SPIDER,
          EntityType.COW,
          EntityType.PILLAGER);
  static final int WIDTH = 160;
  private static final int WALK_TICKS = 40;
  private static final int BUILD_TICKS = 10;

  private final Ground ground;
  private final int ticksPerStep;

  /** If not, Forge cuts each mob's tick short, and the hooks around it can be told from noise. */
  private final boolean mobsTick;

  private final Int2ObjectMap<Walker> walkers = new Int2ObjectOpenHashMap<>();

  Walkers(Ground ground, int players, int mobs, int ticksPerStep, boolean mobsTick) {
    this.ground = ground;
    this.ticksPerStep = ticksPerStep;
    this.mobsTick = mobsTick;
    for (int i = 0; i < players; i++) {
      LivingEntity player = ground.addPlayer(ground.anywhere(WIDTH)).entity();
      walkers.put(player.getId(), new Walker(player, 0.2));
    }
    for (int i = 0; i < mobs; i++) {
      Mob mob = ground.addMob(TYPES.get(i % TYPES.size()), ground.anywhere(WIDTH));
      mob.setNoAi(true);
      walkers.put(mob.getId(), new Walker(mob, 0.1));
    }
    MinecraftForge.EVENT_BUS.register(this);
  }

  @SubscribeEvent
  public void livingTicks(LivingEvent.LivingTickEvent event) {
    Walker walker = event.getEntity() instanceof Mob mob ? walkers.get(mob.getId()) : null;
    if (walker != null && ++walker.clock / WALK_TICKS % 2 == 0) {
      walker.walk();
    }
    event.setCanceled(walker != null && !mobsTick);
  }

  /** Three scans, by which the mirror is filled and the mobs are aware. */
  @Override
  public int settlingTicks() {
    return 30;
  }

  @Override
  public void beforeRound() {
    ground.feedPlayers();
  }

  @Override
  public void act() {
    for (ScriptedPlayer player : ground.players) {
      Walker walker = walkers.get(player.entity().getId());
      walker.walk();
      if (++walker.clock % ticksPerStep == 0) {
        player.entity().gameEvent(GameEvent.STEP);
      }
      if (walker.clock % BUILD_TICKS == 0 && !walker.removeBlock()) {
        walker.setBlock();
      }
    }
  }

  @Override
  public void tickPlayers() {
    ground.players.forEach(ScriptedPlayer::tick);
  }

  @Override
  public String finish() {
    MinecraftForge.EVENT_BUS.unregister(this);
    walkers.values().forEach(Walker::removeBlock);
    return walkers.values().stream().filter(walker -> walker.entity.isAlive()).count() + " walk";
  }

  private final class Walker {
    private final LivingEntity entity;
    private final Vec3 centre;
    private final double radius = ground.random.nextDouble(3, 10);
    private final float turn;
    private float angle = ground.random.nextFloat(Mth.TWO_PI);
    private int clock = ground.random.nextInt(2 * WALK_TICKS);
    @Nullable private BlockPos built;

    Walker(LivingEntity entity, double speed) {
      this.entity = entity;
      centre = entity.position();
      turn = (float) (speed / radius);
    }

    void walk() {
      angle = (angle + turn) % Mth.TWO_PI;
      entity.setPos(
          ground.surface(centre.x + radius * Mth.cos(angle), centre.z + radius * Mth.sin(angle)));
      entity.yHeadRot = angle * Mth.RAD_TO_DEG;
    }

    /** Of leaves, which nobody's circle climbs. */
    void setBlock() {
      BlockPos pos = entity.blockPosition().offset(2, 1, 0);
      if (ground.level.isEmptyBlock(pos)) {
        built = pos;
        ground.level.setBlockAndUpdate(pos, Blocks.OAK_LEAVES.defaultBlockState());
      }
    }

    boolean removeBlock() {
      boolean hasRemoved = built != null && ground.level.removeBlock(built, false);
      built = null;
      return hasRemoved;
    }
  }
}
