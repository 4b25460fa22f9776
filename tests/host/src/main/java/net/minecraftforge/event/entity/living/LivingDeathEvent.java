package net.minecraftforge.event.entity.living;

import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.eventbus.api.Cancelable;

@Cancelable
public class LivingDeathEvent extends LivingEvent {
  private final DamageSource source;

  public LivingDeathEvent(LivingEntity victim, DamageSource source) {
    super(victim);
    this.source = source;
  }

  public DamageSource getSource() {
    return source;
  }
}
