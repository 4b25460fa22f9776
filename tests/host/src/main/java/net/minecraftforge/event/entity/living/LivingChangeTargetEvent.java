package net.minecraftforge.event.entity.living;

import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.eventbus.api.Cancelable;

@Cancelable
public class LivingChangeTargetEvent extends LivingEvent {
  private final LivingEntity original;
  private final ILivingTargetType type;
  private LivingEntity target;

  public LivingChangeTargetEvent(LivingEntity mob, LivingEntity target, ILivingTargetType type) {
    super(mob);
    this.original = target;
    this.target = target;
    this.type = type;
  }

  public LivingEntity getOriginalTarget() {
    return original;
  }

  public LivingEntity getNewTarget() {
    return target;
  }

  public void setNewTarget(LivingEntity target) {
    this.target = target;
  }

  public ILivingTargetType getTargetType() {
    return type;
  }

  public interface ILivingTargetType {}

  public enum LivingTargetType implements ILivingTargetType {
    MOB_TARGET,
    BEHAVIOR_TARGET
  }
}
