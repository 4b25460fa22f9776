package io.github.Sorcery_Dynasties.aperioculos.adapters;

import java.lang.invoke.MethodHandle;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraftforge.event.entity.player.PlayerEvent;
import net.minecraftforge.eventbus.api.Event;

/** MrCrayfish's Gun Mod, or a fork, which has the same classes under another package. */
final class CrayfishGuns extends GunMod {
  private final Class<? extends PlayerEvent> fireEvent;
  private final MethodHandle getStack;
  private final MethodHandle isSilencedFire;

  CrayfishGuns(String rootPackage) throws ReflectiveOperationException {
    fireEvent =
        Class.forName(rootPackage + ".event.GunFireEvent$Post").asSubclass(PlayerEvent.class);
    Class<?> modifiers = Class.forName(rootPackage + ".util.GunModifierHelper");
    getStack = method(fireEvent, ItemStack.class, "getStack");
    isSilencedFire = staticMethod(modifiers, boolean.class, "isSilencedFire", ItemStack.class);
  }

  @Override
  Class<? extends Event> fireEvent() {
    return fireEvent;
  }

  @Override
  void fired(Event event) throws Throwable {
    Player shooter = ((PlayerEvent) event).getEntity();
    if (!shooter.level().isClientSide()) {
      var stack = (ItemStack) getStack.invoke(event);
      reportShot(shooter, gunId(stack), (boolean) isSilencedFire.invoke(stack));
    }
  }

  /** In Just Enough Guns, those that come from data packs share an item and are named by a tag. */
  private static ResourceLocation gunId(ItemStack stack) {
    CompoundTag tag = stack.getTag();
    String named = tag == null ? "" : tag.getString("GunId");
    ResourceLocation id = named.isEmpty() ? null : ResourceLocation.tryParse(named);
    return id == null ? BuiltInRegistries.ITEM.getKey(stack.getItem()) : id;
  }
}
