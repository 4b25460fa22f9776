package io.github.Sorcery_Dynasties.aperioculos.adapters;

import it.unimi.dsi.fastutil.Pair;
import java.lang.invoke.MethodHandle;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraftforge.eventbus.api.Event;

/** Timeless and Classics Zero. All of its guns are one item, which knows each stack's gun. */
final class Tacz extends GunMod {
  private final Class<? extends Event> fireEvent;
  private final MethodHandle getShooter;
  private final MethodHandle getGunItemStack;
  private final MethodHandle getGunId;
  private final MethodHandle fromLivingEntity;
  private final MethodHandle getCacheProperty;
  private final MethodHandle getCache;

  Tacz() throws ReflectiveOperationException {
    // Posted for each round of a burst, where GunShootEvent is for each pull of the trigger.
    fireEvent =
        Class.forName("com.tacz.guns.api.event.common.GunFireEvent").asSubclass(Event.class);
    Class<?> gun = Class.forName("com.tacz.guns.api.item.IGun");
    Class<?> operator = Class.forName("com.tacz.guns.api.entity.IGunOperator");
    Class<?> attachments = Class.forName("com.tacz.guns.resource.modifier.AttachmentCacheProperty");
    getShooter = method(fireEvent, LivingEntity.class, "getShooter");
    getGunItemStack = method(fireEvent, ItemStack.class, "getGunItemStack");
    getGunId = method(gun, ResourceLocation.class, "getGunId", ItemStack.class);
    fromLivingEntity = staticMethod(operator, operator, "fromLivingEntity", LivingEntity.class);
    getCacheProperty = method(operator, attachments, "getCacheProperty");
    getCache = method(attachments, Object.class, "getCache", String.class);
  }

  @Override
  Class<? extends Event> fireEvent() {
    return fireEvent;
  }

  @Override
  void fired(Event event) throws Throwable {
    var shooter = (LivingEntity) getShooter.invoke(event);
    if (!shooter.level().isClientSide()) {
      var stack = (ItemStack) getGunItemStack.invoke(event);
      var gun = (ResourceLocation) getGunId.invoke(stack.getItem(), stack);
      reportShot(shooter, gun, isSuppressed(shooter));
    }
  }

  private boolean isSuppressed(LivingEntity shooter) throws Throwable {
    Object attachments = getCacheProperty.invoke(fromLivingEntity.invoke(shooter));
    // The pair is how far players hear the shot, and whether they hear the suppressed sound.
    return attachments != null
        && (Boolean) ((Pair<?, ?>) getCache.invoke(attachments, "silence")).right();
  }
}
