package net.minecraftforge.event.entity.living;

import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.eventbus.api.Cancelable;

@Cancelable
public class LivingHurtEvent extends LivingEvent {
  private final DamageSource source;
  private final float amount;

  public LivingHurtEvent(LivingEntity victim, DamageSource source, float amount) {
    super(victim);
    this.source = source;
    this.amount = amount;
  }

  public DamageSource getSource() {
    return source;
  }

  public float getAmount() {
    return amount;
  }
}
