package net.minecraft.world.level.block;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.content.StateIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.minecraft.core.Holder;
import net.minecraft.core.IdMapper;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;

public class Block extends BlockBehaviour {
  @Srg("f_49791_")
  public static final IdMapper<BlockState> BLOCK_STATE_REGISTRY = new StateIds();

  /** The default state first. */
  @HostOnly public final List<BlockState> states = new ArrayList<>();

  private final Holder.Reference<Block> holder =
      BuiltInRegistries.BLOCK.createIntrusiveHolder(this);
  private final boolean dynamicShape;

  @HostOnly
  public Block(boolean dynamicShape) {
    this.dynamicShape = dynamicShape;
  }

  @Srg("m_49956_")
  public static int getId(BlockState state) {
    return state == null ? 0 : BLOCK_STATE_REGISTRY.getId(state);
  }

  @Srg("m_49803_")
  public static BlockState stateById(int id) {
    return Objects.requireNonNullElse(
        BLOCK_STATE_REGISTRY.byId(id), Blocks.AIR.defaultBlockState());
  }

  @Srg("m_49966_")
  public final BlockState defaultBlockState() {
    return states.get(0);
  }

  @Srg("m_49967_")
  public boolean hasDynamicShape() {
    return dynamicShape;
  }

  @Srg("m_204297_")
  public Holder.Reference<Block> builtInRegistryHolder() {
    return holder;
  }
}
