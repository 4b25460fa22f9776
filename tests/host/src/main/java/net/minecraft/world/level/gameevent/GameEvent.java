package net.minecraft.world.level.gameevent;

import aperioculos.host.Srg;
import net.minecraft.core.Holder;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.tags.GameEventTags;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;

public class GameEvent {
  @Srg("f_157793_")
  public static final GameEvent BLOCK_CLOSE = builtIn("block_close");

  @Srg("f_157794_")
  public static final GameEvent BLOCK_DESTROY = builtIn("block_destroy");

  @Srg("f_157796_")
  public static final GameEvent BLOCK_OPEN = builtIn("block_open");

  @Srg("f_157797_")
  public static final GameEvent BLOCK_PLACE = builtIn("block_place");

  @Srg("f_157802_")
  public static final GameEvent CONTAINER_CLOSE = builtIn("container_close");

  @Srg("f_157803_")
  public static final GameEvent CONTAINER_OPEN = builtIn("container_open");

  @Srg("f_157806_")
  public static final GameEvent EAT = builtIn("eat");

  @Srg("f_223706_")
  public static final GameEvent ENTITY_DAMAGE = builtIn("entity_damage");

  @Srg("f_223707_")
  public static final GameEvent ENTITY_DIE = builtIn("entity_die");

  @Srg("f_268533_")
  public static final GameEvent ENTITY_DISMOUNT = builtIn("entity_dismount");

  @Srg("f_268500_")
  public static final GameEvent ENTITY_MOUNT = builtIn("entity_mount");

  @Srg("f_157811_")
  public static final GameEvent EQUIP = builtIn("equip");

  @Srg("f_157812_")
  public static final GameEvent EXPLODE = builtIn("explode");

  @Srg("f_157770_")
  public static final GameEvent HIT_GROUND = ignoredWhenSneaking("hit_ground");

  @Srg("f_223697_")
  public static final GameEvent ITEM_INTERACT_FINISH = ignoredWhenSneaking("item_interact_finish");

  @Srg("f_223698_")
  public static final GameEvent ITEM_INTERACT_START = ignoredWhenSneaking("item_interact_start");

  @Srg("f_238690_")
  public static final GameEvent JUKEBOX_PLAY = builtIn("jukebox_play", 10);

  @Srg("f_238649_")
  public static final GameEvent JUKEBOX_STOP_PLAY = builtIn("jukebox_stop_play", 10);

  @Srg("f_157772_")
  public static final GameEvent LIGHTNING_STRIKE = builtIn("lightning_strike");

  @Srg("f_157776_")
  public static final GameEvent PRIME_FUSE = builtIn("prime_fuse");

  @Srg("f_157777_")
  public static final GameEvent PROJECTILE_LAND = builtIn("projectile_land");

  @Srg("f_157778_")
  public static final GameEvent PROJECTILE_SHOOT = ignoredWhenSneaking("projectile_shoot");

  @Srg("f_223701_")
  public static final GameEvent SHRIEK = builtIn("shriek", 32);

  @Srg("f_157784_")
  public static final GameEvent SPLASH = builtIn("splash");

  @Srg("f_157785_")
  public static final GameEvent STEP = ignoredWhenSneaking("step");

  @Srg("f_157786_")
  public static final GameEvent SWIM = ignoredWhenSneaking("swim");

  @Srg("f_238175_")
  public static final GameEvent TELEPORT = builtIn("teleport");

  private final String name;
  private final int radius;
  private final Holder.Reference<GameEvent> holder =
      BuiltInRegistries.GAME_EVENT.createIntrusiveHolder(this);

  public GameEvent(String name, int radius) {
    this.name = name;
    this.radius = radius;
  }

  private static GameEvent builtIn(String name, int radius) {
    return Registry.register(BuiltInRegistries.GAME_EVENT, name, new GameEvent(name, radius));
  }

  private static GameEvent builtIn(String name) {
    return builtIn(name, 16);
  }

  private static GameEvent ignoredWhenSneaking(String name) {
    GameEvent event = builtIn(name);
    event.holder.setTagged(GameEventTags.IGNORE_VIBRATIONS_SNEAKING, true);
    return event;
  }

  @Srg("m_157821_")
  public String getName() {
    return name;
  }

  @Srg("m_157827_")
  public int getNotificationRadius() {
    return radius;
  }

  @Srg("m_204528_")
  public boolean is(TagKey<GameEvent> tag) {
    return holder.is(tag);
  }

  @Srg("m_204530_")
  public Holder.Reference<GameEvent> builtInRegistryHolder() {
    return holder;
  }

  public record Context(
      @Srg("f_223711_") Entity sourceEntity, @Srg("f_223712_") BlockState affectedState) {
    @Srg("m_223717_")
    public static Context of(Entity cause) {
      return new Context(cause, null);
    }

    @Srg("m_223719_")
    public static Context of(Entity cause, BlockState state) {
      return new Context(cause, state);
    }
  }
}
