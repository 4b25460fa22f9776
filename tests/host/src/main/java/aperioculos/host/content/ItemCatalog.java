package aperioculos.host.content;

import java.util.List;
import java.util.Map;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.ArmorMaterials;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ProjectileWeaponItem;

/** The host's items: a few blocks, armour and mob heads. */
public final class ItemCatalog {
  static {
    for (String name :
        List.of("air", "stick", "iron_sword", "zombie_head", "creeper_head", "skeleton_skull")) {
      Registry.register(BuiltInRegistries.ITEM, name, new Item());
    }
    Registry.register(BuiltInRegistries.ITEM, "bow", new ProjectileWeaponItem() {});
    for (String name : List.of("stone", "torch", "lantern", "glowstone", "white_wool")) {
      Registry.register(
          BuiltInRegistries.ITEM, name, new BlockItem(BlockCatalog.state(name).getBlock()));
    }
    for (ArmorMaterials material : ArmorMaterials.values()) {
      String prefix = material == ArmorMaterials.GOLD ? "golden" : material.getName();
      Map.of(
              "_helmet",
              EquipmentSlot.HEAD,
              "_chestplate",
              EquipmentSlot.CHEST,
              "_leggings",
              EquipmentSlot.LEGS,
              "_boots",
              EquipmentSlot.FEET)
          .forEach(
              (piece, slot) ->
                  Registry.register(
                      BuiltInRegistries.ITEM, prefix + piece, new ArmorItem(material, slot)));
    }
  }

  private ItemCatalog() {}

  public static Item item(String id) {
    return BuiltInRegistries.ITEM
        .getOptional(new ResourceLocation(id))
        .orElseThrow(() -> new IllegalArgumentException("The host has no item " + id));
  }
}
