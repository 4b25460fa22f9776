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
final class Story {
  private static final int SCAN_TICKS = 10;
  private static final int MAX_TICKS = 2000;
  private static final double SPRINT_BLOCKS_PER_TICK = 0.28;
  private static final Map<ChatFormatting, String> MARKS =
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
  private final Chronicle chronicle;
  private final Mob anna;
  private final Mob cow;
  private final ServerPlayer thief;
  private final Deque<Vec3> getaway;
  private final List<String> lines = new ArrayList<>();
  private boolean fleeing;

  Story(TestServer server, Scene scene, Site site, Consumer<String> out) {
    this.server = server;
    this.scene = scene;
    this.site = site;
    this.out = out;
    chronicle = new Chronicle(site, new ArrayList<>(), new LinkedHashMap<>());
    getaway = new ArrayDeque<>(site.getaway());
    anna = facingAway("villager", "Anna", site.post());
    anna.addTag("anna");
    // For saves without daylight.
    anna.addEffect(new MobEffectInstance(MobEffects.NIGHT_VISION, 2 * MAX_TICKS));
    cow = facingAway("cow", "a cow", besidePost());
    thief = scene.player("the thief", site.chest().x, site.chest().y, site.chest().z);
    thief.addTag("bad");
  }

  private Vec3 besidePost() {
    Vec3 post = site.post();
    return Footpaths.explore(
            scene.level(),
            BlockPos.containing(post),
            cell -> cell.getCenter().distanceTo(post) < 3,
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
    Vec3 away = site.post().subtract(site.chest());
    Scene.lookAt(mob, mob.getEyePosition().add(away.x, 0, away.z));
    return mob;
  }

  /** Ends early if the plot goes astray. */
  Chronicle play() {
    // Anna takes up her duty, and every telling starts at the same point between two scans.
    server.tick(3 * SCAN_TICKS - server.minecraft().getTickCount() % SCAN_TICKS);
    out.accept(
        "Anna, a villager with the tag `anna`, stands guard at "
            + EventLog.words(site.post())
            + ".");
    out.accept(
        "Below are the Forge events as a subscribing mod receives them, without repeats, and");
    out.accept("without the awareness of the cow that grazes beside her.");
    EventLog.sendTo(lines::add);
    scene.emit(GameEvent.CONTAINER_OPEN, site.chest().x, site.chest().y, site.chest().z, thief);
    narrate(Beat.NOISE);
    while (!has(Beat.FORGETTING) && isOnCourse()) {
      tick();
    }
    EventLog.sendTo(line -> {});
    anna.discard();
    cow.discard();
    server.minecraft().getPlayerList().remove(thief);
    return chronicle;
  }

  private boolean isOnCourse() {
    boolean foundAgain = has(Beat.ESCAPE) && lastFrame().isInSight();
    return chronicle.frames().size() < (has(Beat.PURSUIT) ? MAX_TICKS : MAX_TICKS / 5)
        && thief.getHealth() == thief.getMaxHealth()
        && !foundAgain;
  }

  private void tick() {
    if (fleeing && !getaway.isEmpty()) {
      Footpaths.follow(thief, getaway, SPRINT_BLOCKS_PER_TICK);
    }
    server.tick();
    KnownTarget memory = AperiOculosAPI.getBlackboard(anna).getKnownTarget(thief);
    var frame = new Chronicle.Frame(anna.position(), thief.position(), memory, mark());
    fleeing |= memory != null && memory.getAlertLevel() == AlertLevel.ALERTED;
    Beat next = Beat.values()[chronicle.ticks().size()];
    if (hasHappened(next, frame)) {
      // The sound and her answer to it come in one tick, and only the answer is the new beat.
      while (next == Beat.SUSPICION && lines.size() > 1) {
        out.accept(lines.remove(0));
      }
      narrate(next);
    }
    if (!chronicle.frames().isEmpty() && frame.mark() != lastFrame().mark()) {
      lines.add(EventLog.line("(action bar)", MARKS.getOrDefault(frame.mark(), "cleared")));
    }
    lines.forEach(out);
    lines.clear();
    chronicle.frames().add(frame);
  }

  private boolean hasHappened(Beat beat, Chronicle.Frame now) {
    return switch (beat) {
      case NOISE -> true;
      case SUSPICION ->
          now.memory() != null && now.memory().getAlertLevel() == AlertLevel.SUSPICIOUS;
      case SIGHTING -> now.isInSight();
      case ESCAPE -> !now.isInSight();
      case PURSUIT -> now.mark() == ChatFormatting.DARK_RED;
      case FORGETTING -> now.memory() == null;
    };
  }

  private void narrate(Beat beat) {
    int tick = chronicle.frames().size();
    chronicle.ticks().put(beat, tick);
    out.accept("%n%6s  %s. %s".formatted(Chronicle.clock(tick), beat.title, beat.sentence));
  }

  private boolean has(Beat beat) {
    return chronicle.ticks().containsKey(beat);
  }

  private Chronicle.Frame lastFrame() {
    return chronicle.frames().get(chronicle.frames().size() - 1);
  }

  @Nullable
  private ChatFormatting mark() {
    List<Component> sent = thief.actionBar();
    TextColor colour = sent.isEmpty() ? null : sent.get(sent.size() - 1).getStyle().getColor();
    return Stream.of(ChatFormatting.values())
        .filter(format -> colour != null && format.getColor() == colour.getValue())
        .findAny()
        .orElse(null);
  }
}
