package net.minecraft.server.level;

import aperioculos.host.Srg;
import net.minecraft.util.Mth;

/** Ticket levels: the lower, the more alive the chunk. */
public class ChunkLevel {
  @Srg("f_286967_")
  public static final int MAX_LEVEL = Integer.valueOf(44);

  private static final int ENTITY_TICKING = 31;

  @Srg("m_287154_")
  public static int byStatus(FullChunkStatus status) {
    return status == FullChunkStatus.INACCESSIBLE
        ? MAX_LEVEL
        : ENTITY_TICKING + 3 - status.ordinal();
  }

  @Srg("m_287264_")
  public static FullChunkStatus fullStatus(int level) {
    return FullChunkStatus.values()[3 - Mth.clamp(level - ENTITY_TICKING, 0, 3)];
  }

  @Srg("m_287155_")
  public static boolean isEntityTicking(int level) {
    return level <= ENTITY_TICKING;
  }

  /** True well beyond the levels at which the chunk can be read. */
  @Srg("m_287217_")
  public static boolean isLoaded(int level) {
    return level <= MAX_LEVEL;
  }
}
