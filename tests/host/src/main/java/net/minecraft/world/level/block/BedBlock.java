package net.minecraft.world.level.block;

import aperioculos.host.Srg;
import net.minecraft.core.Direction;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraft.world.level.block.state.properties.BooleanProperty;
import net.minecraft.world.level.block.state.properties.EnumProperty;

/** Only to compile against: the host never makes one. */
public abstract class BedBlock extends Block {

  @Srg("f_49440_")
  public static final EnumProperty<BedPart> PART = null;

  @Srg("f_49441_")
  public static final BooleanProperty OCCUPIED = null;

  private BedBlock() {
    super(false);
  }

  @Srg("m_49488_")
  public static boolean canSetSpawn(Level level) {
    throw new UnsupportedOperationException("The host has no beds");
  }

  @Srg("m_49557_")
  public static Direction getConnectedDirection(BlockState half) {
    throw new UnsupportedOperationException("The host has no beds");
  }
}
