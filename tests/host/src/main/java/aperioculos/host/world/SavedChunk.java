package aperioculos.host.world;

import java.util.Map;

/** A chunk at rest, with its sections by y. {@code light} is null unless a real save gave it. */
public record SavedChunk(Map<Integer, SavedSection> sections, SavedLight light) {
  public static final SavedChunk VOID = new SavedChunk(Map.of(), null);
}
