package net.minecraft.world.effect;

import aperioculos.host.Srg;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;

public class MobEffects {
  @Srg("f_19610_")
  public static final MobEffect BLINDNESS = builtIn("blindness");

  @Srg("f_19619_")
  public static final MobEffect GLOWING = builtIn("glowing");

  @Srg("f_19609_")
  public static final MobEffect INVISIBILITY = builtIn("invisibility");

  @Srg("f_19611_")
  public static final MobEffect NIGHT_VISION = builtIn("night_vision");

  @Srg("f_19607_")
  public static final MobEffect FIRE_RESISTANCE = builtIn("fire_resistance");

  private static MobEffect builtIn(String name) {
    return Registry.register(BuiltInRegistries.MOB_EFFECT, name, new MobEffect());
  }
}
