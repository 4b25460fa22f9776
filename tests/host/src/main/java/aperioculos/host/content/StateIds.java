package aperioculos.host.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import net.minecraft.core.IdMapper;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** Block state ids. As in Forge they hold for one server only. Air is 0. */
public final class StateIds extends IdMapper<BlockState> {
  /** Room for all of vanilla's states, in its 15 bits. */
  private static final int CAPACITY = 1 << 15;

  private static final List<BlockState> STATES = new ArrayList<>();
  private static int offset;

  /** Moves all ids but air's up by {@code skipped}, as other mods' blocks would. */
  public static void renumber(int skipped) {
    offset = skipped;
  }

  static BlockState create(Block block, StateFacts facts) {
    var state = new BlockState(block, facts, STATES.size());
    STATES.add(state);
    return state;
  }

  @Override
  public int getId(BlockState state) {
    return state.index == 0 ? 0 : state.index + offset;
  }

  @Override
  public BlockState byId(int id) {
    int index = id == 0 ? 0 : id - offset;
    return id == 0 || index > 0 && index < STATES.size() ? STATES.get(index) : null;
  }

  @Override
  public int size() {
    return offset + CAPACITY;
  }

  @Override
  public Iterator<BlockState> iterator() {
    return Collections.unmodifiableList(STATES).iterator();
  }
}
