package aperioculos.demo;

import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;

/** A mod that prints the events that it receives. */
@Mod("demo")
public final class EventLog {
  public EventLog() {
    MinecraftForge.EVENT_BUS.register(this);
  }

  @SubscribeEvent
  public void spotted(TargetSpottedEvent event) {
    System.out.printf(
        "%s  %s sees %s%n",
        event.getClass().getSimpleName(), event.getObserver(), event.getTarget());
  }

  @SubscribeEvent
  public void heard(VibrationPerceivedEvent event) {
    System.out.printf(
        "%s  %s hears %s%n",
        event.getClass().getSimpleName(), event.getListener(), event.getSoundId());
  }
}
