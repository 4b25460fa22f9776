package net.minecraft.world.level.block;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;

/** Only to compile against: the host never makes one. */
public abstract class DoorBlock extends Block {

  private DoorBlock() {
    super(false);
  }

  @Srg("m_52817_")
  public static boolean isWoodenDoor(BlockState state) {
    throw new UnsupportedOperationException("The host has no doors that move");
  }

  @Srg("m_52815_")
  public abstract boolean isOpen(BlockState state);

  @Srg("m_153165_")
  public abstract void setOpen(
      Entity opener, Level level, BlockState state, BlockPos pos, boolean open);
}
