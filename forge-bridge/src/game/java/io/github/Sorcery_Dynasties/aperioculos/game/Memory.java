package io.github.Sorcery_Dynasties.aperioculos.game;

import com.google.common.math.IntMath;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** What one mob knows of one target. Times are in ticks from now. It keeps no entity alive. */
public record Memory(
    UUID target,
    double awareness,
    Wire.AlertLevel level,
    boolean inSight,
    Vec3 position,
    ResourceLocation sense,
    int age,
    int attackerTicksLeft) {

  @Nullable
  public LivingEntity targetIn(ServerLevel world) {
    return world.getEntity(target) instanceof LivingEntity living ? living : null;
  }

  /** What is in sight is perceived anew at every scan, and so does not age. */
  public Memory after(int ticks) {
    int newAge = inSight ? age : IntMath.saturatedAdd(age, ticks);
    int ticksLeft = Math.max(0, attackerTicksLeft - ticks);
    return new Memory(target, awareness, level, inSight, position, sense, newAge, ticksLeft);
  }

  public Memory outOfSightAt(Vec3 place) {
    return new Memory(target, awareness, level, false, place, sense, age, attackerTicksLeft);
  }

  public Memory forgotten() {
    return new Memory(target, 0, Wire.AlertLevel.UNAWARE, false, position, sense, age, 0);
  }
}
