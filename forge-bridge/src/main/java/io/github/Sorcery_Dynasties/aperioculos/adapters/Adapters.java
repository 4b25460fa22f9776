package io.github.Sorcery_Dynasties.aperioculos.adapters;

import com.mojang.logging.LogUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraftforge.event.server.ServerAboutToStartEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.fml.ModList;
import org.slf4j.Logger;

/** Listens to the installed gun mods while a server runs. Voice chat finds its plugin by itself. */
public final class Adapters {
  private static final Logger LOGGER = LogUtils.getLogger();

  private final IEventBus bus;
  private final List<Consumer<?>> listeners = new ArrayList<>();

  private interface GunModLinker {
    GunMod link() throws ReflectiveOperationException;
  }

  public Adapters(IEventBus bus) {
    this.bus = bus;
  }

  public void register() {
    bus.addListener(EventPriority.NORMAL, false, ServerAboutToStartEvent.class, event -> start());
    bus.addListener(EventPriority.NORMAL, false, ServerStoppedEvent.class, event -> stop());
  }

  private void start() {
    List<String> missing = new ArrayList<>();
    start("tacz", Tacz::new, missing);
    start("cgm", () -> new CrayfishGuns("com.mrcrayfish.guns"), missing);
    start("jeg", () -> new CrayfishGuns("ttv.migami.jeg"), missing);
    start("scguns", () -> new CrayfishGuns("top.ribs.scguns"), missing);
    // Not a constant of VoiceChatPlugin, which can be loaded only beside that mod.
    if (!ModList.get().isLoaded("voicechat")) {
      missing.add("voicechat");
    }
    if (!missing.isEmpty()) {
      LOGGER.debug("Not installed, so their adapters are off: {}", String.join(", ", missing));
    }
  }

  private void start(String modId, GunModLinker linker, List<String> missing) {
    if (!ModList.get().isLoaded(modId)) {
      missing.add(modId);
      return;
    }
    var adapter = new Adapter(modId);
    adapter.run(
        () -> {
          GunMod mod = linker.link();
          listen(mod.fireEvent(), event -> adapter.run(() -> mod.fired(event)));
        });
  }

  /** Last, so that a shot which another mod cancels makes no noise. */
  private <T extends Event> void listen(Class<T> type, Consumer<T> listener) {
    bus.addListener(EventPriority.LOWEST, false, type, listener);
    listeners.add(listener);
  }

  private void stop() {
    listeners.forEach(bus::unregister);
    listeners.clear();
  }
}
