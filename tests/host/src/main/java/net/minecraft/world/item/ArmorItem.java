package net.minecraft.world.item;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.EquipmentSlot;

public class ArmorItem extends Item {
  @Srg("f_40379_")
  protected final ArmorMaterial material;

  private final EquipmentSlot slot;

  @HostOnly
  public ArmorItem(ArmorMaterial material, EquipmentSlot slot) {
    this.material = material;
    this.slot = slot;
  }

  @Srg("m_40401_")
  public ArmorMaterial getMaterial() {
    return material;
  }

  @Srg("m_40402_")
  public EquipmentSlot getEquipmentSlot() {
    return slot;
  }
}
