package aperioculos.bench;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.fixture.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.tags.TagKey;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.block.state.BlockState;

/**
 * What happens in a load, the same in every run. Everyone walks a circle on the surface, players
 * always and mobs half of the time. A player steps in every tick, and sets a block in every tenth.
 * In the pen nobody builds, as the blocks would hide everyone.
 */
final class Workload {
  private static final String[] MOBS = {"husk", "creeper", "spider", "cow", "pillager"};
  private static final int WEST = 256;
  private static final int NORTH = 768;
  private static final int WIDTH = 160;

  /** The terrain reaches this far past the area. */
  private static final int BORDER = 16;

  private static final int PEN_WIDTH = 12;

  /** Of a level floor above the terrain. */
  private static final int PEN_HEIGHT = 170;

  private static final double PEN_CIRCLE_RADIUS = 0.5;

  private static final int WALK_TICKS = 40;
  private static final int BUILD_TICKS = 10;

  /** About half of what a player's own tick takes on real Forge. It comes after the levels'. */
  private static final int PLAYER_TICK_NANOS = 50_000;

  private final Scene scene;
  private final ServerLevel level;
  private final boolean isPenned;
  private final BlockState stone = BlockCatalog.state("stone");
  private final short[] ground = new short[Load.TILE_BLOCKS * Load.TILE_BLOCKS];
  private final List<Walker> walkers = new ArrayList<>();
  private final List<Walker> players = new ArrayList<>();
  private int playerTickNanos = PLAYER_TICK_NANOS;

  Workload(Scene scene, Load load) {
    this.scene = scene;
    level = scene.level();
    isPenned = load == Load.PILE;
    scene.setTime(Scene.NOON);
    for (int i = 0; i < ground.length; i++) {
      ground[i] =
          surface(WEST - BORDER + i % Load.TILE_BLOCKS, NORTH - BORDER + i / Load.TILE_BLOCKS);
    }
    if (isPenned) {
      buildPen();
    }
    var random = new Random(1);
    for (int tile = 0; tile < load.tiles; tile++) {
      for (int i = 0; i < load.players + load.mobs; i++) {
        double x = WEST + tile * Load.TILE_BLOCKS + centre(random);
        double z = NORTH + centre(random);
        boolean isPlayer = i < load.players;
        LivingEntity entity =
            isPlayer
                ? scene.player("Player" + walkers.size(), x, groundAt(x, z), z)
                : scene.mob(MOBS[i % MOBS.length], x, groundAt(x, z), z);
        var walker = new Walker(entity, isPlayer, random);
        walkers.add(walker);
        if (isPlayer) {
          players.add(walker);
        }
      }
    }
  }

  /** A player's moves come in packets, between ticks. */
  void movePlayers() {
    for (int i = 0; i < players.size(); i++) {
      players.get(i).movePlayer();
    }
  }

  void setPlayersTakeTime(boolean takeTime) {
    playerTickNanos = takeTime ? PLAYER_TICK_NANOS : 0;
  }

  private void tickPlayer() {
    long end = System.nanoTime() + playerTickNanos;
    while (System.nanoTime() < end) {
      Thread.onSpinWait();
    }
  }

  /** Puts everyone and every block back. */
  void reset() {
    walkers.forEach(Walker::reset);
  }

  private void buildPen() {
    for (int x = -1; x <= PEN_WIDTH; x++) {
      for (int z = -1; z <= PEN_WIDTH; z++) {
        boolean isEdge = x < 0 || z < 0 || x == PEN_WIDTH || z == PEN_WIDTH;
        level.setBlockAndUpdate(
            new BlockPos(WEST + x, isEdge ? PEN_HEIGHT : PEN_HEIGHT - 1, NORTH + z), stone);
      }
    }
    Arrays.fill(ground, (short) PEN_HEIGHT);
  }

  private double centre(Random random) {
    return isPenned
        ? random.nextDouble(PEN_CIRCLE_RADIUS, PEN_WIDTH - PEN_CIRCLE_RADIUS)
        : random.nextDouble(WIDTH);
  }

  private short surface(int x, int z) {
    for (int y = 160; ; y--) {
      var pos = new BlockPos(x, y, z);
      BlockState state = level.getBlockState(pos);
      boolean isOpen =
          state.getCollisionShape(level, pos).isEmpty() && state.getFluidState().isEmpty();
      if (y == 0 || !isOpen && state.getTags().noneMatch(Workload::isLeaves)) {
        return (short) (y + 1);
      }
    }
  }

  private static boolean isLeaves(TagKey<?> tag) {
    return tag.location().getPath().equals("leaves");
  }

  private double groundAt(double x, double z) {
    int column = (Mth.floor(x) - WEST + BORDER) % Load.TILE_BLOCKS;
    return ground[(Mth.floor(z) - NORTH + BORDER) * Load.TILE_BLOCKS + column];
  }

  private final class Walker {
    private final LivingEntity entity;
    private final double centreX;
    private final double centreZ;
    private final double radius;
    private final double startAngle;
    private final double turn;
    private final double turnSine;
    private final double turnCosine;
    private final int phase;
    private double angle;
    private double outX;
    private double outZ;
    private int clock;
    private BlockPos built;
    private BlockState replaced;

    Walker(LivingEntity entity, boolean isPlayer, Random random) {
      this.entity = entity;
      centreX = entity.getX();
      centreZ = entity.getZ();
      radius = isPenned ? PEN_CIRCLE_RADIUS : random.nextDouble(3, 10);
      startAngle = random.nextDouble(2 * Math.PI);
      turn = (isPlayer ? 0.2 : 0.1) / radius;
      turnSine = Math.sin(turn);
      turnCosine = Math.cos(turn);
      phase = random.nextInt(2 * WALK_TICKS);
      entity.behaviour = isPlayer ? Workload.this::tickPlayer : this::tickMob;
    }

    void reset() {
      removePlacedBlock();
      clock = phase;
      angle = startAngle;
      outX = radius * Math.cos(angle);
      outZ = radius * Math.sin(angle);
      walk();
    }

    private void tickMob() {
      if (++clock / WALK_TICKS % 2 == 0) {
        walk();
      }
    }

    private void movePlayer() {
      walk();
      scene.step(entity);
      if (++clock % BUILD_TICKS == 0 && !isPenned && !removePlacedBlock()) {
        BlockPos pos = entity.blockPosition().offset(2, 1, 0);
        // Someone else's block stays, or the two could not be taken back in any order.
        replaced = level.getBlockState(pos);
        built = replaced == stone ? null : pos;
        level.setBlockAndUpdate(pos, stone);
      }
    }

    private boolean removePlacedBlock() {
      if (built == null) {
        return false;
      }
      level.setBlockAndUpdate(built, replaced);
      built = null;
      return true;
    }

    private void walk() {
      double turnedX = outX * turnCosine - outZ * turnSine;
      outZ = outX * turnSine + outZ * turnCosine;
      outX = turnedX;
      angle += turn;
      double x = centreX + outX;
      double z = centreZ + outZ;
      entity.setPos(x, groundAt(x, z), z);
      entity.yHeadRot = (float) Math.toDegrees(angle);
    }
  }
}
