package net.minecraft.world.entity.item;

import aperioculos.host.Srg;
import java.util.UUID;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

/** Only a type to compile against: the host never makes one. */
public class ItemEntity extends Entity {
  private ItemEntity(EntityType<?> type, Level level) {
    super(type, level);
  }

  @Srg("m_32055_")
  public ItemStack getItem() {
    throw unsupported();
  }

  @Srg("m_32045_")
  public void setItem(ItemStack stack) {
    throw unsupported();
  }

  @Srg("m_32059_")
  public int getAge() {
    throw unsupported();
  }

  @Srg("m_32063_")
  public boolean hasPickUpDelay() {
    throw unsupported();
  }

  @Srg("m_19749_")
  public Entity getOwner() {
    throw unsupported();
  }

  @Srg("m_32052_")
  public void setThrower(UUID thrower) {
    throw unsupported();
  }

  @Srg("m_266426_")
  public void setTarget(UUID target) {
    throw unsupported();
  }

  @Override
  public void addAdditionalSaveData(CompoundTag tag) {
    throw unsupported();
  }

  private static UnsupportedOperationException unsupported() {
    return new UnsupportedOperationException("The host has no dropped items");
  }
}
