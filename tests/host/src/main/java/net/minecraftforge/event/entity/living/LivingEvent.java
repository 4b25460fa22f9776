package net.minecraftforge.event.entity.living;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.event.entity.EntityEvent;

public class LivingEvent extends EntityEvent {
  public LivingEvent(LivingEntity entity) {
    super(entity);
  }

  @Override
  public LivingEntity getEntity() {
    return (LivingEntity) super.getEntity();
  }

  public static class LivingVisibilityEvent extends LivingEvent {
    private final Entity looker;
    private double share;

    public LivingVisibilityEvent(LivingEntity entity, Entity looker, double share) {
      super(entity);
      this.looker = looker;
      this.share = share;
    }

    public Entity getLookingEntity() {
      return looker;
    }

    public double getVisibilityModifier() {
      return share;
    }

    public void modifyVisibility(double factor) {
      share *= factor;
    }
  }
}
