package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.Srg;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;

public class Attributes {
  @Srg("f_22276_")
  public static final Attribute MAX_HEALTH =
      builtIn("generic.max_health", 20, 1, 1024).setSyncable(true);

  @Srg("f_22277_")
  public static final Attribute FOLLOW_RANGE = builtIn("generic.follow_range", 32, 0, 2048);

  @Srg("f_22279_")
  public static final Attribute MOVEMENT_SPEED =
      builtIn("generic.movement_speed", 0.7, 0, 1024).setSyncable(true);

  @Srg("f_22281_")
  public static final Attribute ATTACK_DAMAGE = builtIn("generic.attack_damage", 2, 0, 2048);

  @Srg("f_22284_")
  public static final Attribute ARMOR = builtIn("generic.armor", 0, 0, 30).setSyncable(true);

  @Srg("f_22285_")
  public static final Attribute ARMOR_TOUGHNESS =
      builtIn("generic.armor_toughness", 0, 0, 20).setSyncable(true);

  private static Attribute builtIn(String name, double standard, double min, double max) {
    return Registry.register(
        BuiltInRegistries.ATTRIBUTE, name, new RangedAttribute(name, standard, min, max));
  }
}
