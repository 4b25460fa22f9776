package aperioculos.bench;

import aperioculos.host.world.SavedChunk;
import aperioculos.host.world.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.world.level.ChunkPos;

/** How many take part, on each of some copies of the terrain that lie side by side. */
enum Load {
  SMALL(2, 70, 1, 40),
  CROWD(20, 1000, 1, 12),
  HUGE(20, 1000, 10, 3),
  /** The numbers of {@link #HUGE} in one pen. */
  PILE(200, 10_000, 1, 1);

  static final List<Load> SPREAD = List.of(SMALL, CROWD, HUGE);

  static final int TILE_BLOCKS = 192;

  /** Nobody on the surface looks lower, and copying the depths would take most of a run. */
  private static final int LOWEST_SECTION = 2;

  final int players;
  final int mobs;
  final int tiles;

  /** Short runs vary more, and are cheap to repeat. */
  final int rounds;

  Load(int players, int mobs, int tiles, int rounds) {
    this.players = players;
    this.mobs = mobs;
    this.tiles = tiles;
    this.rounds = rounds;
  }

  Terrain tile(Terrain terrain) {
    Map<ChunkPos, SavedChunk> chunks = new HashMap<>();
    terrain
        .chunks()
        .forEach(
            (pos, chunk) -> {
              var sections = new HashMap<>(chunk.sections());
              sections.keySet().removeIf(y -> y < LOWEST_SECTION);
              for (int tile = 0; tile < tiles; tile++) {
                chunks.put(
                    new ChunkPos(pos.x + tile * TILE_BLOCKS / 16, pos.z),
                    new SavedChunk(sections, chunk.light()));
              }
            });
    return new Terrain(chunks);
  }
}
