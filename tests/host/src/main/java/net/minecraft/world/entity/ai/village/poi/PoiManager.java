package net.minecraft.world.entity.ai.village.poi;

import aperioculos.host.Srg;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;

/** Only to compile against: the host never makes one. */
public abstract class PoiManager {

  private PoiManager() {}

  @Srg("m_27138_")
  public abstract Stream<BlockPos> findAll(
      Predicate<Holder<PoiType>> types,
      Predicate<BlockPos> places,
      BlockPos centre,
      int range,
      Occupancy occupancy);

  public enum Occupancy {
    HAS_SPACE
  }
}
