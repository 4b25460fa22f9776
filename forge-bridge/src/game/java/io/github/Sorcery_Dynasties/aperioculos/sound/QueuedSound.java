package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.bodies.ConditionReader;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConditionTest;
import java.util.BitSet;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.TraceableEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/** One sound, with the facts about its source as they were then. It is reused after its tick. */
public final class QueuedSound {
  private static final EquipmentSlot[] ARMOR_SLOTS = {
    EquipmentSlot.FEET, EquipmentSlot.LEGS, EquipmentSlot.CHEST, EquipmentSlot.HEAD
  };

  public SoundType type;
  public Vec3 position;
  public double radius;
  @Nullable public Entity cause;

  /** Whoever threw, shot, lit or rides the cause. */
  @Nullable public LivingEntity controller;

  /** The only one who may hear it. */
  @Nullable public LivingEntity addressee;

  public boolean bySpectator;
  public boolean dampened;
  public boolean crouching;

  /** Those that held of the level, and of whoever is credited with it. */
  public BitSet conditions = ConditionTest.NONE;

  /** From feet to head, with null for none. */
  public final ArmorItem[] armor = new ArmorItem[ARMOR_SLOTS.length];

  @Nullable private BlockState touched;

  void set(
      SoundType what,
      Vec3 where,
      double range,
      @Nullable Entity by,
      @Nullable BlockState on,
      @Nullable LivingEntity to) {
    // A store of a reference into an old object costs a collector's barrier, so none is repeated.
    if (type != what) {
      type = what;
    }
    position = where;
    radius = range;
    cause = by;
    if (touched != on) {
      touched = on;
    }
    addressee = to;
  }

  public boolean isByPlayer() {
    return cause instanceof Player || controller instanceof Player;
  }

  /** Lets go of what must not be kept alive. */
  void clear() {
    cause = null;
    controller = null;
    addressee = null;
  }

  /** Only on the server thread. */
  void readSource() {
    for (int i = 0; i < armor.length; i++) {
      armor[i] =
          cause instanceof LivingEntity wearer
                  && wearer.getItemBySlot(ARMOR_SLOTS[i]).getItem() instanceof ArmorItem piece
              ? piece
              : null;
    }
    controller = cause == null ? null : controllerOf(cause);
    bySpectator = cause != null && cause.isSpectator();
    dampened =
        (cause != null && cause.dampensVibrations())
            || (touched != null && touched.is(BlockTags.DAMPENS_VIBRATIONS));
    // Last, as the pose is behind a lock, which no later load can overtake.
    crouching = cause != null && cause.isCrouching();
  }

  /** Follows {@link #readSource}. */
  void readConditions(List<ConditionTest> tests, Level level) {
    Entity credited = controller == null || cause instanceof LivingEntity ? cause : controller;
    BitSet met = ConditionReader.read(tests, level, credited);
    if (conditions != met) {
      conditions = met;
    }
  }

  @Nullable
  private static LivingEntity controllerOf(Entity cause) {
    LivingEntity found = null;
    if (cause.isVehicle()) {
      for (Entity passenger : cause.getIndirectPassengers()) {
        boolean outranks =
            found == null || passenger instanceof Player && !(found instanceof Player);
        found = outranks && passenger instanceof LivingEntity rider ? rider : found;
      }
    } else if (!(cause instanceof LivingEntity) && cause instanceof TraceableEntity thrown) {
      found = thrown.getOwner() instanceof LivingEntity owner ? owner : null;
    }
    return found;
  }
}
