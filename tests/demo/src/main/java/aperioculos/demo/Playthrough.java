package aperioculos.demo;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.Footpaths;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.ChatFormatting;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.TextColor;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

/** Plays the thief, and narrates what Anna's own jar makes of him. */
final class Playthrough {
  private static final int SCAN_TICKS = 10;
  private static final int MAX_TICKS = 2000;
  private static final double SPRINT_BLOCKS_PER_TICK = 0.28;
  private static final Map<ChatFormatting, String> ACTION_BAR_MEANINGS =
      new HashMap<>(
          Map.of(
              ChatFormatting.YELLOW, "yellow: target in sight",
              ChatFormatting.RED, "red: attacking in sight",
              ChatFormatting.GOLD, "orange: pursuing from memory",
              ChatFormatting.DARK_RED, "dark red: attacking a remembered position"));

  private final TestServer server;
  private final Scene scene;
  private final Site site;
  private final Consumer<String> out;
  private final Recording recording;
  private final Mob anna;
  private final Mob cow;
  private final ServerPlayer thief;
  private final Deque<Vec3> escapeRoute;
  private final List<String> lines = new ArrayList<>();
  private boolean fleeing;

  Playthrough(TestServer server, Scene scene, Site site, Consumer<String> out) {
    this.server = server;
    this.scene = scene;
    this.site = site;
    this.out = out;
    recording = new Recording(site, new ArrayList<>(), new LinkedHashMap<>());
    escapeRoute = new ArrayDeque<>(site.escapeRoute());
    anna = facingAway("villager", "Anna", site.guardPosition());
    anna.addTag("anna");
    // For saves without daylight.
    anna.addEffect(new MobEffectInstance(MobEffects.NIGHT_VISION, 2 * MAX_TICKS));
    cow = facingAway("cow", "a cow", besideGuard());
    thief = scene.player("the thief", site.chest().x, site.chest().y, site.chest().z);
    thief.addTag("bad");
  }

  private Vec3 besideGuard() {
    Vec3 guardPosition = site.guardPosition();
    return Footpaths.explore(
            scene.level(),
            BlockPos.containing(guardPosition),
            cell -> cell.getCenter().distanceTo(guardPosition) < 3,
            cell -> false)
        .cells()
        .stream()
        .map(Vec3::atBottomCenterOf)
        .max(Comparator.comparingDouble(site.chest()::distanceTo))
        .orElseThrow();
  }

  private Mob facingAway(String type, String name, Vec3 feet) {
    Mob mob = scene.mob(type, feet.x, feet.y, feet.z);
    mob.setCustomName(Component.literal(name));
    Vec3 away = site.guardPosition().subtract(site.chest());
    Scene.lookAt(mob, mob.getEyePosition().add(away.x, 0, away.z));
    return mob;
  }

  /** Ends early if the steps can no longer all happen. */
  Recording play() {
    // Anna becomes a guard, and every run starts at the same point between two scans.
    server.tick(3 * SCAN_TICKS - server.minecraft().getTickCount() % SCAN_TICKS);
    out.accept(
        "Anna, a villager with the tag `anna`, stands guard at "
            + EventLog.formatPosition(site.guardPosition())
            + ".");
    out.accept(
        "Below are the Forge events as a subscribing mod receives them, without repeats, and");
    out.accept("without the awareness of the cow that grazes beside her.");
    EventLog.sendTo(lines::add);
    scene.emit(GameEvent.CONTAINER_OPEN, site.chest().x, site.chest().y, site.chest().z, thief);
    announce(Step.NOISE);
    while (!has(Step.FORGETTING) && canStillComplete()) {
      tick();
    }
    EventLog.sendTo(line -> {});
    anna.discard();
    cow.discard();
    server.minecraft().getPlayerList().remove(thief);
    return recording;
  }

  private boolean canStillComplete() {
    boolean foundAgain = has(Step.ESCAPE) && lastFrame().isInSight();
    return recording.frames().size() < (has(Step.PURSUIT) ? MAX_TICKS : MAX_TICKS / 5)
        && thief.getHealth() == thief.getMaxHealth()
        && !foundAgain;
  }

  private void tick() {
    if (fleeing && !escapeRoute.isEmpty()) {
      Footpaths.follow(thief, escapeRoute, SPRINT_BLOCKS_PER_TICK);
    }
    server.tick();
    KnownTarget memory = AperiOculosAPI.getBlackboard(anna).getKnownTarget(thief);
    var frame = new Recording.Frame(anna.position(), thief.position(), memory, actionBarColour());
    fleeing |= memory != null && memory.getAlertLevel() == AlertLevel.ALERTED;
    Step next = Step.values()[recording.ticks().size()];
    if (hasHappened(next, frame)) {
      // The sound and her answer to it come in one tick, and only the answer is the new step.
      while (next == Step.SUSPICION && lines.size() > 1) {
        out.accept(lines.remove(0));
      }
      announce(next);
    }
    if (!recording.frames().isEmpty() && frame.actionBarColour() != lastFrame().actionBarColour()) {
      lines.add(
          EventLog.line(
              "(action bar)",
              ACTION_BAR_MEANINGS.getOrDefault(frame.actionBarColour(), "cleared")));
    }
    lines.forEach(out);
    lines.clear();
    recording.frames().add(frame);
  }

  private boolean hasHappened(Step step, Recording.Frame now) {
    return switch (step) {
      case NOISE -> true;
      case SUSPICION ->
          now.memory() != null && now.memory().getAlertLevel() == AlertLevel.SUSPICIOUS;
      case SIGHTING -> now.isInSight();
      case ESCAPE -> !now.isInSight();
      case PURSUIT -> now.actionBarColour() == ChatFormatting.DARK_RED;
      case FORGETTING -> now.memory() == null;
    };
  }

  private void announce(Step step) {
    int tick = recording.frames().size();
    recording.ticks().put(step, tick);
    out.accept("%n%6s  %s. %s".formatted(Recording.formatTime(tick), step.title, step.sentence));
  }

  private boolean has(Step step) {
    return recording.ticks().containsKey(step);
  }

  private Recording.Frame lastFrame() {
    return recording.frames().get(recording.frames().size() - 1);
  }

  @Nullable
  private ChatFormatting actionBarColour() {
    List<Component> sent = thief.actionBar();
    TextColor colour = sent.isEmpty() ? null : sent.get(sent.size() - 1).getStyle().getColor();
    return Stream.of(ChatFormatting.values())
        .filter(format -> colour != null && format.getColor() == colour.getValue())
        .findAny()
        .orElse(null);
  }
}
