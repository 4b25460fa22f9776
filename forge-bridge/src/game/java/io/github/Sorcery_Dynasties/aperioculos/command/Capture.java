package io.github.Sorcery_Dynasties.aperioculos.command;

import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.is;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.number;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.outcome;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.point;

import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigText;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.minecraft.ChatFormatting;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** One mob's surroundings as a scenario, with the engine's live verdicts as its expectations. */
final class Capture {
  private static final String FOLDER = "aperioculos-captures";
  private static final int MAX_FILES = 100;

  /** The most that {@code aperi} reads. */
  private static final int MAX_BYTES = 8 << 20;

  private static final int MAX_SOUNDS = 8;
  private static final int SURROUNDINGS = 12;

  private final Reports reports;
  private final Explanation explanation;
  private final CapturedCast cast;
  private final CapturedTerrain terrain;
  private final String observer;
  private final List<String> expectations = new ArrayList<>();
  private final List<InlineTable> sounds = new ArrayList<>();
  private final List<InlineTable> memories = new ArrayList<>();
  private int leftOut;

  Capture(Reports reports) {
    this.reports = reports;
    explanation = new Explanation(reports, Messages.ENGLISH);
    // Asking brings every body's record up to date, before the cast reads any.
    List<JsonObject> recent =
        reports.sounds().filter(sound -> number(sound, "loudness") > 0).limit(MAX_SOUNDS).toList();
    cast = new CapturedCast(reports);
    observer = cast.name(reports.observer());
    terrain = new CapturedTerrain(reports.observer());
    terrain.includeAround(reports.observer().position(), SURROUNDINGS);
    reports.nearest().forEach(this::addSight);
    reports.memories().forEach(this::addMemory);
    recent.forEach(this::addSound);
  }

  /** Writes the file, and tells the caller about it. Returns the number of expectations. */
  int save(Chat chat) {
    byte[] text = toToml().getBytes(StandardCharsets.UTF_8);
    if (text.length > MAX_BYTES) {
      throw new CommandFailure("tooLarge", MAX_BYTES >> 20);
    }
    Path game = PerceptionRuntime.get().platform().gameFolder();
    String name =
        IntStream.rangeClosed(1, MAX_FILES)
            .mapToObj(number -> FOLDER + "/capture-" + number + ".toml")
            .filter(path -> !Files.exists(game.resolve(path)))
            .findFirst()
            .orElseThrow(() -> new CommandFailure("folderFull", FOLDER, MAX_FILES));
    try {
      Files.createDirectories(game.resolve(FOLDER));
      Files.write(game.resolve(name), text);
    } catch (IOException e) {
      throw new CommandFailure("unwritable", name, e);
    }
    chat.say("capture.saved", name, expectations.size(), (text.length + 1023) / 1024);
    if (leftOut > 0) {
      chat.line(ChatFormatting.YELLOW, chat.messages().text("capture.leftOut", leftOut));
    }
    return expectations.size();
  }

  private void addSight(LivingEntity target) {
    JsonObject sight = reports.sight(target);
    String name = cast.name(target);
    boolean complete = name != null;
    for (JsonObject line : Reports.lines(sight)) {
      complete &= terrain.includeLine(point(line.get("from")), point(line.get("to")));
      JsonObject obstacle = Reports.obstacle(line);
      if (obstacle != null && obstacle.has("slot")) {
        cast.name(reports.entity(obstacle.get("slot")));
      }
    }
    if (is(sight, "scanned")) {
      expect(
          complete,
          explanation.verdict(sight, target),
          event("spotted").put("target", name).flag("never", !is(sight, "visible")));
    }
  }

  private void addMemory(Memory memory) {
    String target = cast.name(memory.targetIn(reports.level()));
    if (target != null) {
      memories.add(
          new InlineTable()
              .put("observer", observer)
              .put("target", target)
              .put("awareness", memory.awareness())
              .put("level", memory.level().name().toLowerCase(Locale.ROOT))
              .put("position", memory.position())
              .put("sense", memory.sense().name().toLowerCase(Locale.ROOT))
              .flag("inSight", memory.inSight())
              .put("age", memory.age())
              .put("attackerTicks", memory.attackerTicksLeft()));
    }
  }

  /** As a noise of its final range, since its maker's armour and stance may have changed since. */
  private void addSound(JsonObject sound) {
    int tick = sounds.size() + 1;
    Vec3 ears = reports.observer().getEyePosition();
    Vec3 source = point(sound.get("position"));
    String id = sound.get("sound").getAsString();
    if (sound.get("origin").getAsString().equals("gameEvent")) {
      // Or an entry of soundRanges, which game events ignore, could replace the range.
      id = "game_event:" + id.replace(':', '/');
    }
    sounds.add(
        new InlineTable()
            .put("tick", tick)
            .put(
                "noise",
                new InlineTable()
                    .put("id", id)
                    .put("range", number(sound, "loudness"))
                    .put("pos", source)
                    .put("cause", cast.name(reports.entity(sound.get("cause"))))));

    JsonObject result = sound.getAsJsonObject("result");
    boolean heard = outcome(sound).equals("heard");
    boolean indirect = Reports.isIndirect(result);
    boolean complete = outcome(sound).equals("tooFar") || terrain.includeLine(ears, source);
    if (indirect || outcome(sound).equals("muffled")) {
      // No path that the engine tries is much longer than the range.
      complete &=
          terrain.includeAround(ears.add(source).scale(0.5), 0.6 * number(result, "range") + 6);
    }
    expect(
        complete,
        explanation.sound(sound),
        event("heard")
            .put("tick", tick)
            .flag("never", !heard)
            .put("range", heard ? result.get("range") : null)
            .put("pathLength", indirect ? result.get("pathLength") : null));
  }

  private InlineTable event(String name) {
    return new InlineTable().put("event", name).put("observer", observer);
  }

  private void expect(boolean complete, String reason, InlineTable expectation) {
    if (complete) {
      expectations.add("# " + Messages.plain(reason) + "\n    " + expectation);
    } else {
      leftOut++;
    }
  }

  private String toToml() {
    Settings settings = PerceptionRuntime.get().config().settings();
    // A valid config holds nothing else that a multi-line string must have escaped.
    String config =
        ConfigText.decode(settings.text()).replace("\\", "\\\\").replace("\"\"\"", "\"\"\\\"");
    return "# Captured by /aperioculos capture in "
        + reports.level().dimension().location()
        + ". Replay it with: aperi run FILE\n"
        + "ticks = "
        + Math.max(sounds.size(), settings.values().performance().visionScanRateTicks())
        + "\n"
        + InlineTable.array("expect", expectations)
        + cast.toToml()
        + InlineTable.array("memory", memories)
        + InlineTable.array("at", sounds)
        + "\nconfigText = \"\"\"\n"
        + config
        + "\"\"\"\n"
        + terrain.toToml();
  }
}
