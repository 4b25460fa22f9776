package aperioculos.gametest.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.GameRules;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/**
 * A square of the flat world, so wide that what happens at its middle is not perceived from the
 * next. Coordinates count from that middle, and height from the ground.
 */
public final class Plot {
  public static final int WIDTH = 96;
  public static final int COLUMNS = 4;

  private static final BlockPos FIRST = new BlockPos(1024, -60, 1024);

  private final ServerLevel level;
  private final BlockPos middle;
  private final Map<BlockPos, BlockState> replaced = new HashMap<>();

  public Plot(ServerLevel level, BlockPos middle) {
    this.level = level;
    this.middle = middle;
    chunks().forEach(chunk -> level.setChunkForced(chunk.x, chunk.z, true));
  }

  /** Nothing spawns, grows or is blown up, and the clock stands still. */
  public static void freeze(ServerLevel level) {
    GameRules rules = level.getGameRules();
    Stream.of(
            GameRules.RULE_DOMOBSPAWNING,
            GameRules.RULE_DAYLIGHT,
            GameRules.RULE_WEATHER_CYCLE,
            GameRules.RULE_MOBGRIEFING,
            GameRules.RULE_ANNOUNCE_ADVANCEMENTS)
        .forEach(rule -> rules.getRule(rule).set(false, level.getServer()));
    rules.getRule(GameRules.RULE_RANDOMTICKING).set(0, level.getServer());
  }

  /** Side by side, in rows, in a frozen level. */
  public static List<Plot> grid(ServerLevel level, int count) {
    freeze(level);
    return IntStream.range(0, count)
        .mapToObj(i -> new Plot(level, FIRST.offset(i % COLUMNS * WIDTH, 0, i / COLUMNS * WIDTH)))
        .toList();
  }

  public ServerLevel level() {
    return level;
  }

  public Vec3 at(double x, double z) {
    return at(x, 0, z);
  }

  public Vec3 at(double x, double y, double z) {
    return Vec3.atLowerCornerOf(middle).add(x, y, z);
  }

  public BlockPos block(int x, int y, int z) {
    return middle.offset(x, y, z);
  }

  public void fill(int x1, int y1, int z1, int x2, int y2, int z2, Block block) {
    BlockPos.betweenClosed(x1, y1, z1, x2, y2, z2)
        .forEach(pos -> set(pos.getX(), pos.getY(), pos.getZ(), block.defaultBlockState()));
  }

  public void set(int x, int y, int z, BlockState state) {
    replaced.putIfAbsent(block(x, y, z), level.getBlockState(block(x, y, z)));
    level.setBlock(block(x, y, z), state, Block.UPDATE_CLIENTS | Block.UPDATE_KNOWN_SHAPE);
  }

  public boolean isBuiltOn(BlockPos pos) {
    return replaced.containsKey(pos);
  }

  /** Whether entities tick all over it, and the light has caught up with what was built. */
  public boolean isReady() {
    return chunks()
            .allMatch(
                chunk ->
                    level.isPositionEntityTicking(chunk.getWorldPosition())
                        && level.areEntitiesLoaded(chunk.toLong()))
        && replaced.keySet().stream().allMatch(this::isLit);
  }

  private boolean isLit(BlockPos pos) {
    BlockState state = level.getBlockState(pos);
    return level.getBrightness(LightLayer.BLOCK, pos) >= state.getLightEmission(level, pos)
        && (!state.isSolidRender(level, pos) || level.getBrightness(LightLayer.SKY, pos) == 0);
  }

  public <T extends Entity> List<T> entities(Class<T> type) {
    return level.getEntitiesOfClass(type, new AABB(middle).inflate(WIDTH / 2.0));
  }

  public void removeAllButPlayers() {
    entities(Entity.class).stream().filter(e -> !(e instanceof Player)).forEach(Entity::discard);
  }

  /** Leaves the ground as it was found. */
  public void clear() {
    removeAllButPlayers();
    replaced.forEach(
        (pos, state) ->
            level.setBlock(pos, state, Block.UPDATE_CLIENTS | Block.UPDATE_KNOWN_SHAPE));
    replaced.clear();
  }

  private Stream<ChunkPos> chunks() {
    int half = WIDTH / 2;
    return ChunkPos.rangeClosed(
        new ChunkPos(block(-half, 0, -half)), new ChunkPos(block(half - 1, 0, half - 1)));
  }
}
