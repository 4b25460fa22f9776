package aperioculos.gametest.belongings;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.nbt.Tag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.saveddata.SavedData;

/** What a {@link SeededRun} has put into the world. It is saved with the world. */
final class Ledger extends SavedData {
  final List<ItemStack> items = new ArrayList<>();

  /** Anna's NBT at earlier moments. */
  final List<CompoundTag> copies = new ArrayList<>();

  int restarts;

  static Ledger of(ServerLevel level) {
    return level.getDataStorage().computeIfAbsent(Ledger::load, Ledger::new, "anna_test_ledger");
  }

  @Override
  public boolean isDirty() {
    return true;
  }

  @Override
  public CompoundTag save(CompoundTag tag) {
    var savedCopies = new ListTag();
    savedCopies.addAll(copies);
    tag.put("Copies", savedCopies);
    tag.put("Items", Camp.save(items));
    tag.putInt("Restarts", restarts + 1);
    return tag;
  }

  private static Ledger load(CompoundTag tag) {
    var ledger = new Ledger();
    tag.getList("Items", Tag.TAG_COMPOUND)
        .forEach(item -> ledger.items.add(ItemStack.of((CompoundTag) item)));
    tag.getList("Copies", Tag.TAG_COMPOUND).forEach(copy -> ledger.copies.add((CompoundTag) copy));
    ledger.restarts = tag.getInt("Restarts");
    return ledger;
  }
}
