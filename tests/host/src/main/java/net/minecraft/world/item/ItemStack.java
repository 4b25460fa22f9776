package net.minecraft.world.item;

import aperioculos.host.Srg;
import aperioculos.host.content.ItemCatalog;
import com.google.common.collect.Multimap;
import java.util.Objects;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.chat.Component;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeModifier;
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

  @Srg("m_41613_")
  public int getCount() {
    throw new UnsupportedOperationException("The host has no counts of items");
  }

  @Srg("m_41741_")
  public int getMaxStackSize() {
    throw new UnsupportedOperationException("The host has no counts of items");
  }

  @Srg("m_41769_")
  public void grow(int count) {
    throw new UnsupportedOperationException("The host has no counts of items");
  }

  @Srg("m_41620_")
  public ItemStack split(int count) {
    throw new UnsupportedOperationException("The host has no counts of items");
  }

  @Srg("m_41777_")
  public ItemStack copy() {
    throw new UnsupportedOperationException("The host has no counts of items");
  }

  @Srg("m_255036_")
  public ItemStack copyWithCount(int count) {
    throw new UnsupportedOperationException("The host has no counts of items");
  }

  @Srg("m_150942_")
  public static boolean isSameItemSameTags(ItemStack one, ItemStack other) {
    return one.item == other.item && Objects.equals(one.data, other.data);
  }

  @Srg("m_41712_")
  public static ItemStack of(CompoundTag saved) {
    throw new UnsupportedOperationException("The host has no saved items");
  }

  @Srg("m_41739_")
  public CompoundTag save(CompoundTag into) {
    throw new UnsupportedOperationException("The host has no saved items");
  }

  @Srg("m_41778_")
  public String getDescriptionId() {
    throw new UnsupportedOperationException("The host has no names of items");
  }

  @Srg("m_41786_")
  public Component getHoverName() {
    throw new UnsupportedOperationException("The host has no names of items");
  }

  @Srg("m_41638_")
  public Multimap<Attribute, AttributeModifier> getAttributeModifiers(EquipmentSlot slot) {
    throw new UnsupportedOperationException("The host has no figures for gear");
  }
}
