package net.minecraft.world.item;

import aperioculos.host.Srg;
import aperioculos.host.content.ItemCatalog;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.tags.TagKey;
import net.minecraft.world.level.ItemLike;

public final class ItemStack {
  @Srg("f_41583_")
  public static final ItemStack EMPTY = new ItemStack(ItemCatalog.item("air"));

  private final Item item;
  private CompoundTag data;

  public ItemStack(ItemLike item) {
    this.item = item.asItem();
  }

  @Srg("m_41720_")
  public Item getItem() {
    return item;
  }

  @Srg("m_41783_")
  public CompoundTag getTag() {
    return data;
  }

  @Srg("m_41784_")
  public CompoundTag getOrCreateTag() {
    data = data == null ? new CompoundTag() : data;
    return data;
  }

  @Srg("m_150930_")
  public boolean is(Item other) {
    return item == other;
  }

  @Srg("m_204117_")
  public boolean is(TagKey<Item> tag) {
    return BuiltInRegistries.ITEM.wrapAsHolder(item).is(tag);
  }

  @Srg("m_41619_")
  public boolean isEmpty() {
    return item == EMPTY.item;
  }
}
