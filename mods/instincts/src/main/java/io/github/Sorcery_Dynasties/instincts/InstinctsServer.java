package io.github.Sorcery_Dynasties.instincts;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.instincts.config.ActiveSettings;
import io.github.Sorcery_Dynasties.instincts.config.ActiveSettings.Outcome;
import io.github.Sorcery_Dynasties.instincts.config.ConfigFiles;
import io.github.Sorcery_Dynasties.instincts.config.Names;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import io.github.Sorcery_Dynasties.instincts.meter.Meters;
import io.github.Sorcery_Dynasties.instincts.mob.Minds;
import io.github.Sorcery_Dynasties.instincts.mob.MobKinds;
import io.github.Sorcery_Dynasties.instincts.mob.PerceptionListeners;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.Util;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import org.slf4j.Logger;

/** All that Instincts holds for one running server. Only the server's thread uses it. */
final class InstinctsServer {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final int FILE_CHECK_TICKS = 20;
  private static final int OPERATOR_LEVEL = 2;

  private static final String GATE_IS_OFF =
      "Instincts: mobs still find players in any direction, as the gate is off. In "
          + ConfigFiles.PERCEPTION_FILE_NAME
          + ", under [vanillaIntegration], set gateTargetAcquisition = true and acquireAt ="
          + " \"alerted\". Or delete that file and restart, to get the whole stealth preset."
          + " In reduced mode, the preset's gate stays off.";

  private final MinecraftServer server;
  private final ActiveSettings config;
  private final Set<UUID> told = new HashSet<>();
  private Settings settings = Settings.defaults();
  @Nullable private String configError;
  private Settings.KnownNames knownNames;

  /** A look for an edit, on another thread so that a slow disk stalls no tick. */
  @Nullable private CompletableFuture<Optional<Outcome>> poll;

  final Minds minds = new Minds(settings);
  final PerceptionListeners listeners = new PerceptionListeners(minds);
  final Meters meters = new Meters(minds);

  InstinctsServer(MinecraftServer server, ConfigFiles files) {
    this.server = server;
    config = new ActiveSettings(files);
    knownNames = findKnownNames();
    reload();
  }

  boolean isOnThread() {
    return server.isSameThread();
  }

  void started() {
    if (!AperiOculosAPI.isGateOn()) {
      LOGGER.warn(GATE_IS_OFF);
    }
  }

  void tick() {
    if (poll != null && poll.isDone()) {
      poll.join().ifPresent(this::apply);
      poll = null;
    }
    if (poll == null && server.getTickCount() % FILE_CHECK_TICKS == 0) {
      Settings.KnownNames known = knownNames;
      poll = CompletableFuture.supplyAsync(() -> config.readIfEdited(known), Util.ioPool());
    }
    minds.tick();
    meters.tick(server, settings);
  }

  void tagsChanged() {
    knownNames = findKnownNames();
    minds.configure(settings);
  }

  /** Tells an operator, once in the server's run, what keeps stealth from working. */
  void greet(ServerPlayer player) {
    boolean isInCharge =
        player.hasPermissions(OPERATOR_LEVEL)
            || server.isSingleplayerOwner(player.getGameProfile());
    if (isInCharge && told.add(player.getUUID())) {
      Stream.of(configError, AperiOculosAPI.isGateOn() ? null : GATE_IS_OFF)
          .filter(Objects::nonNull)
          .forEach(notice -> player.sendSystemMessage(Component.literal(notice)));
    }
  }

  Outcome reload() {
    poll = null;
    Outcome outcome = config.read(knownNames);
    apply(outcome);
    return outcome;
  }

  private void apply(Outcome outcome) {
    settings = outcome.settings();
    minds.configure(settings);
    configError = outcome.error();
    outcome.warnings().forEach(warning -> LOGGER.warn("{}", warning));
    if (configError != null) {
      LOGGER.error("{}", configError);
    }
  }

  @SuppressWarnings("deprecation") // Forge's registries wrap these, and add nothing that we need.
  private static Settings.KnownNames findKnownNames() {
    Set<String> mobs = new HashSet<>();
    for (EntityType<?> type : BuiltInRegistries.ENTITY_TYPE) {
      Names names = MobKinds.names(type);
      mobs.add(names.id());
      mobs.addAll(names.groups());
    }
    Set<String> sounds =
        BuiltInRegistries.SOUND_EVENT.keySet().stream()
            .map(ResourceLocation::toString)
            .collect(Collectors.toSet());
    return new Settings.KnownNames(mobs, sounds);
  }
}
