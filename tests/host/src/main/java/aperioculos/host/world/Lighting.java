package aperioculos.host.world;

import aperioculos.host.content.StateFacts;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;

/**
 * A level's light. Chunks of a real save keep the light that they came with. Elsewhere it is worked
 * out on demand, by searching from the cell for the source that reaches it with the most left.
 */
public final class Lighting {
  private static final int FULL = 15;
  private final ServerLevel level;
  private final Map<LightLayer, Long2IntOpenHashMap> known = new EnumMap<>(LightLayer.class);

  public Lighting(ServerLevel level) {
    this.level = level;
  }

  /** From 0 at a clear noon to 11 at night. */
  public static int skyDarken(long dayTime, float rain, float thunder) {
    double sinceNoon = Math.floorMod(dayTime - 6000, 24000) / 24000.0;
    double turn = (2 * sinceNoon + (1 - Math.cos(sinceNoon * Math.PI)) / 2) / 3;
    double daylight = Mth.clamp(0.5 + 2 * Math.cos(turn * 2 * Math.PI), 0, 1);
    return (int) (11 * (1 - daylight * (1 - rain * 5 / 16) * (1 - rain * thunder * 5 / 16)));
  }

  public void invalidate() {
    known.clear();
  }

  /** Never loads a chunk; where there is none, the sky reads 15. */
  public int at(LightLayer layer, BlockPos pos) {
    if (layer == LightLayer.SKY && level.dimension() != Level.OVERWORLD) {
      return 0;
    }
    LevelChunk chunk = chunkAt(pos);
    if (chunk == null) {
      return layer == LightLayer.SKY ? FULL : 0;
    }
    if (chunk.savedLight != null) {
      return chunk.savedLight.at(layer, pos);
    }
    var cache = known.computeIfAbsent(layer, key -> new Long2IntOpenHashMap());
    if (!cache.containsKey(pos.asLong())) {
      cache.put(
          pos.asLong(),
          layer == LightLayer.BLOCK && !lampNear(pos) ? 0 : search(layer, pos.immutable()));
    }
    return cache.get(pos.asLong());
  }

  private int search(LightLayer layer, BlockPos start) {
    List<List<BlockPos>> byLoss =
        Stream.<List<BlockPos>>generate(ArrayList::new).limit(FULL).toList();
    var seen = new LongOpenHashSet(new long[] {start.asLong()});
    byLoss.get(0).add(start);
    int best = 0;
    for (int loss = 0; loss < FULL - best; loss++) {
      for (BlockPos pos : byLoss.get(loss)) {
        LevelChunk chunk = chunkAt(pos);
        if (chunk == null) {
          continue;
        }
        StateFacts facts = chunk.getBlockState(pos).facts();
        best =
            Math.max(
                best,
                (layer == LightLayer.BLOCK ? facts.emission() : underOpenSky(chunk, pos) ? FULL : 0)
                    - loss);
        int further = loss + Math.max(1, facts.opacity());
        for (Direction side : Direction.values()) {
          BlockPos next = pos.relative(side);
          // A cheaper way to a cell can turn up later, so only the cheapest steps mark it as seen.
          if (further < FULL
              && (further == loss + 1 ? seen.add(next.asLong()) : !seen.contains(next.asLong()))) {
            byLoss.get(further).add(next);
          }
        }
      }
    }
    return best;
  }

  private boolean lampNear(BlockPos pos) {
    for (int i = 0; i < 27; i++) {
      BlockPos near = pos.offset((i % 3 - 1) * 16, (i / 3 % 3 - 1) * 16, (i / 9 - 1) * 16);
      LevelChunk chunk = chunkAt(near);
      if (chunk != null
          && !chunk.isOutsideBuildHeight(near)
          && chunk
              .getSection(chunk.getSectionIndex(near.getY()))
              .getStates()
              .maybeHas(state -> state.getLightEmission() > 0)) {
        return true;
      }
    }
    return false;
  }

  private static boolean underOpenSky(LevelChunk chunk, BlockPos pos) {
    for (int y = Math.max(pos.getY(), chunk.getMinBuildHeight());
        y < chunk.getMaxBuildHeight();
        y++) {
      LevelChunkSection section = chunk.getSection(chunk.getSectionIndex(y));
      if (section.hasOnlyAir()) {
        y |= 15;
      } else if (section.getBlockState(pos.getX() & 15, y & 15, pos.getZ() & 15).facts().opacity()
          > 0) {
        return false;
      }
    }
    return true;
  }

  private LevelChunk chunkAt(BlockPos pos) {
    return level.getChunkSource().peek(pos.getX() >> 4, pos.getZ() >> 4);
  }
}
