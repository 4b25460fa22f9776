package aperioculos.host.world;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.ContextBlocks;
import aperioculos.host.content.StateFacts;
import aperioculos.host.content.Tables;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The blocks and light of a real save, read from the output of {@code export_terrain}. */
public record Terrain(Map<ChunkPos, SavedChunk> chunks) {
  private static final int MAGIC = 0x41505431;

  public static Terrain read(Path file) {
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      if (in.readInt() != MAGIC) {
        throw new IOException(file + " is not exported terrain");
      }
      Map<Integer, BlockState> states = new HashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        states.put(in.readInt(), readState(in));
      }
      Map<BlockPos, VoxelShape> shifted = new HashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        shifted.put(new BlockPos(in.readInt(), in.readInt(), in.readInt()), readShape(in));
      }
      Map<ChunkPos, SavedChunk> chunks = new LinkedHashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        chunks.put(new ChunkPos(in.readInt(), in.readInt()), readChunk(in, states));
      }
      var terrain = new Terrain(chunks);
      shifted.forEach(terrain::recordShape);
      return terrain;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean hasSky() {
    return chunks.values().stream().anyMatch(chunk -> chunk.light().hasSky());
  }

  private void recordShape(BlockPos pos, VoxelShape shape) {
    int cell = (pos.getY() & 15) << 8 | (pos.getZ() & 15) << 4 | pos.getX() & 15;
    BlockState state = chunks.get(new ChunkPos(pos)).sections().get(pos.getY() >> 4).at(cell);
    ((ContextBlocks.Offset) state.getBlock()).record(state, pos, shape);
  }

  private static BlockState readState(DataInputStream in) throws IOException {
    String name = in.readUTF();
    VoxelShape shape = readShape(in);
    int emission = in.readByte();
    int opacity = in.readByte();
    BlockState state = BlockCatalog.define(new StateFacts(name, shape, emission, opacity));
    for (int left = in.readInt(); left > 0; left--) {
      Tables.tag(BuiltInRegistries.BLOCK, state.getBlock(), List.of(in.readUTF()));
    }
    return state;
  }

  private static VoxelShape readShape(DataInputStream in) throws IOException {
    List<AABB> boxes = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      boxes.add(
          new AABB(
              in.readDouble(),
              in.readDouble(),
              in.readDouble(),
              in.readDouble(),
              in.readDouble(),
              in.readDouble()));
    }
    return new VoxelShape(boxes);
  }

  private static SavedChunk readChunk(DataInputStream in, Map<Integer, BlockState> states)
      throws IOException {
    var light =
        new SavedLight(
            in.readBoolean(),
            new Int2ObjectLinkedOpenHashMap<>(),
            new Int2ObjectLinkedOpenHashMap<>());
    Map<Integer, SavedSection> sections = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      int y = in.readInt();
      var palette = new BlockState[in.readInt()];
      for (int i = 0; i < palette.length; i++) {
        palette[i] = states.get(in.readInt());
      }
      short[] cells = palette.length == 1 ? null : new short[4096];
      if (cells != null) {
        ByteBuffer.wrap(in.readNBytes(2 * cells.length)).asShortBuffer().get(cells);
      }
      sections.put(y, new SavedSection(palette, cells));
      light.block().put(y, readLight(in));
      light.sky().put(y, readLight(in));
    }
    return new SavedChunk(sections, light);
  }

  private static byte[] readLight(DataInputStream in) throws IOException {
    byte everywhere = in.readByte();
    return everywhere < 0 ? in.readNBytes(2048) : new byte[] {everywhere};
  }
}
