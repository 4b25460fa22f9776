package io.github.Sorcery_Dynasties.aperioculos.api;

import java.util.Optional;
import java.util.Set;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.sensing.Sensor;

/** Copies a mob's blackboard into the modules of {@link PerceptionBrain}. */
final class PerceptionSensor extends Sensor<LivingEntity> {
  private static final int TICKS_BETWEEN_RUNS = 5;

  PerceptionSensor() {
    super(TICKS_BETWEEN_RUNS);
  }

  @Override
  public Set<MemoryModuleType<?>> requires() {
    return Set.of(
        PerceptionBrain.BLACKBOARD.get(),
        PerceptionBrain.SUSPECTED_TARGET.get(),
        PerceptionBrain.ALERTING_TARGET.get(),
        PerceptionBrain.LAST_KNOWN_POSITION.get(),
        PerceptionBrain.LATEST_SOUND.get());
  }

  @Override
  protected void doTick(ServerLevel level, LivingEntity mob) {
    Blackboard known = AperiOculosAPI.getBlackboard(mob);
    Optional<KnownTarget> target = known.getKnownTargets().stream().findFirst();
    Optional<HeardSound> sound = known.getLatestSounds().stream().findFirst();
    Brain<?> brain = mob.getBrain();
    brain.setMemory(
        PerceptionBrain.BLACKBOARD.get(),
        Optional.of(known).filter(all -> target.isPresent() || sound.isPresent()));
    brain.setMemory(
        PerceptionBrain.SUSPECTED_TARGET.get(),
        target.filter(first -> first.getAlertLevel() == AlertLevel.SUSPICIOUS));
    brain.setMemory(
        PerceptionBrain.ALERTING_TARGET.get(),
        target.filter(first -> first.getAlertLevel() == AlertLevel.ALERTED));
    brain.setMemory(
        PerceptionBrain.LAST_KNOWN_POSITION.get(), target.map(KnownTarget::getLastKnownPosition));
    brain.setMemory(PerceptionBrain.LATEST_SOUND.get(), sound);
  }
}
