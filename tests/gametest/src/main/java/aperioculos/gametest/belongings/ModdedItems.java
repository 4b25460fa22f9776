package aperioculos.gametest.belongings;

import aperioculos.gametest.GameTestMod;
import net.minecraft.core.registries.Registries;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.ArmorMaterials;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.SwordItem;
import net.minecraft.world.item.Tiers;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.registries.ForgeRegistries;
import net.minecraftforge.registries.RegisterEvent;

/** Items as another mod adds them. Their English names are not like their ids. */
@Mod.EventBusSubscriber(modid = GameTestMod.ID, bus = Mod.EventBusSubscriber.Bus.MOD)
public final class ModdedItems {
  /** It has no data folder, so a dedicated server does not load its language file. */
  private static final String NAMESPACE = "addon";

  private ModdedItems() {}

  @SubscribeEvent
  public static void register(RegisterEvent event) {
    event.register(
        Registries.ITEM,
        items -> {
          items.register(id("weak_blade"), new SwordItem(Tiers.WOOD, 1, 0, new Item.Properties()));
          items.register(
              id("strong_blade"), new SwordItem(Tiers.WOOD, 11, 0, new Item.Properties()));
          items.register(
              id("helmet"),
              new ArmorItem(ArmorMaterials.DIAMOND, ArmorItem.Type.HELMET, new Item.Properties()));
          items.register(id("charm"), new Item(new Item.Properties()));
          items.register(id("careless_gadget"), new ClientNamedItem());
        });
  }

  static Item get(String path) {
    return ForgeRegistries.ITEMS.getValue(id(path));
  }

  private static ResourceLocation id(String path) {
    return new ResourceLocation(NAMESPACE, path);
  }

  private static final class ClientNamedItem extends Item {
    ClientNamedItem() {
      super(new Item.Properties());
    }

    @Override
    public Component getName(ItemStack stack) {
      throw new NoClassDefFoundError("net/minecraft/client/resources/language/I18n");
    }
  }
}
