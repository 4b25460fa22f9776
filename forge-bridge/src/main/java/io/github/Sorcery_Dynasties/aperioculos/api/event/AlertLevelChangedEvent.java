package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;

/** A mob's alert level towards a target has risen or fallen. */
public class AlertLevelChangedEvent extends AwarenessEvent {
  private final AlertLevel previousLevel;

  public AlertLevelChangedEvent(
      LivingEntity observer, KnownTarget memory, AlertLevel previousLevel) {
    super(observer, memory);
    this.previousLevel = previousLevel;
  }

  public AlertLevel getPreviousLevel() {
    return previousLevel;
  }

  public AlertLevel getLevel() {
    return getMemory().getAlertLevel();
  }
}
