package io.github.Sorcery_Dynasties.aperioculos.command;

import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.is;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.objects;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.obstacle;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.outcome;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionMirror;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import net.minecraft.ChatFormatting;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.chunk.LevelChunk;

/** The engine's reports in words. Nothing is decided here. */
record Explanation(Reports reports, Messages messages) {
  private static final int MEMORIES = 4;
  private static final int SOUNDS_OF_ALL = 8;
  private static final int SOUNDS_OF_TARGET = 4;

  /** Ends with the verdict, which is where a chat window stays. Returns whether it is visible. */
  boolean tellPair(Chat chat, LivingEntity target) {
    JsonObject sight = reports.sight(target);
    tellHeading(chat, sight);
    for (JsonObject step : objects(sight, "steps")) {
      // One of several lines may fail without hiding the target.
      ChatFormatting failure = is(sight, "visible") ? ChatFormatting.YELLOW : ChatFormatting.RED;
      chat.line(
          is(step, "passed") ? ChatFormatting.GRAY : failure,
          messages.text(is(step, "passed") ? "step.passed" : "step.failed", finding(step)));
    }
    if (!is(sight, "scanned")) {
      chat.line(ChatFormatting.YELLOW, messages.text("explain.unscanned"));
    } else if (is(sight, "visible")) {
      chat.line(ChatFormatting.GRAY, messages.fill("explain.gain", sight));
    }
    tellMemories(
        chat,
        reports.memories().stream()
            .filter(memory -> memory.target().equals(target.getUUID()))
            .toList());
    tellSounds(
        chat,
        reports
            .sounds()
            .filter(sound -> reports.entity(sound.get("cause")) == target)
            .limit(SOUNDS_OF_TARGET)
            .toList());
    chat.line(
        is(sight, "visible") ? ChatFormatting.GREEN : ChatFormatting.RED, verdict(sight, target));
    return is(sight, "visible");
  }

  void tellObserver(Chat chat) {
    JsonObject traits = reports.traits();
    tellHeading(chat, traits);
    objects(traits, "cones")
        .forEach(cone -> chat.line(ChatFormatting.GRAY, messages.fill("explain.cone", cone)));
    chat.line(ChatFormatting.GRAY, messages.fill("hearing.effective", traits));
    tellMemories(chat, reports.memories().stream().limit(MEMORIES).toList());
    tellSounds(chat, reports.sounds().limit(SOUNDS_OF_ALL).toList());
  }

  String verdict(JsonObject sight, LivingEntity target) {
    List<JsonObject> steps = objects(sight, "steps");
    return is(sight, "visible")
        ? messages.text("explain.visible", reports.observer(), target)
        : messages.text(
            "explain.hidden", reports.observer(), target, finding(steps.get(steps.size() - 1)));
  }

  String sound(JsonObject sound) {
    JsonObject result = sound.getAsJsonObject("result");
    String outcome =
        messages.fill(
            "sound." + (Reports.isIndirect(result) ? "heardIndirectly" : outcome(sound)),
            result,
            sound.get("distance"),
            obstacleOf(result));
    LivingEntity cause = reports.entity(sound.get("cause"));
    return messages.fill(cause == null ? "explain.sound" : "explain.soundBy", sound, outcome, cause)
        + setting(sound);
  }

  private void tellHeading(Chat chat, JsonObject report) {
    String profiles =
        report.getAsJsonArray("profiles").asList().stream()
            .map(JsonElement::getAsString)
            .collect(Collectors.joining(", "));
    LivingEntity observer = reports.observer();
    chat.line(
        ChatFormatting.GOLD,
        messages.text(
            profiles.isEmpty() ? "explain.observer" : "explain.profiled",
            observer,
            observer.position(),
            profiles));
  }

  private void tellMemories(Chat chat, List<Memory> memories) {
    for (Memory memory : memories) {
      chat.say(
          "explain.memory",
          Objects.requireNonNullElse(memory.targetIn(reports.level()), memory.target()),
          messages.text("level." + memory.level().name().toLowerCase(Locale.ROOT)),
          memory.awareness(),
          memory.position(),
          messages.text("sense." + memory.sense().name().toLowerCase(Locale.ROOT)),
          memory.age());
    }
    if (memories.isEmpty()) {
      chat.say("explain.noMemory");
    }
  }

  private void tellSounds(Chat chat, List<JsonObject> sounds) {
    chat.say(sounds.isEmpty() ? "explain.noSounds" : "explain.sounds");
    for (JsonObject sound : sounds) {
      chat.line(
          outcome(sound).equals("heard") ? ChatFormatting.AQUA : ChatFormatting.GRAY,
          " " + sound(sound));
    }
  }

  private String finding(JsonObject step) {
    String check = step.get("check").getAsString();
    if (check.equals("line")) {
      return line(step) + setting(step);
    }
    String variant =
        switch (check) {
          case "eligibility" -> is(step, "passed") ? "" : "." + step.get("problem").getAsString();
          case "invisibility" ->
              !is(step, "invisible") ? "" : is(step, "glowing") ? ".glowing" : ".hidden";
          case "light", "gradedLight" -> is(step, "nightVision") ? ".nightVision" : "";
          case "visibility" -> "." + step.get("stance").getAsString();
          default -> "";
        };
    return messages.fill("check." + check + variant, step) + setting(step);
  }

  private String line(JsonObject step) {
    JsonObject obstacle = obstacle(step);
    String text =
        messages.text(
            obstacle == null ? "check.line" : "check.line.blocked",
            messages.text("point." + step.get("point").getAsString()),
            obstacleOf(step));
    List<JsonElement> crossed =
        objects(step, "crossings").stream()
            .map(crossing -> crossing.get("cell"))
            .filter(cell -> obstacle == null || !cell.equals(obstacle.get("cell")))
            .toList();
    return crossed.isEmpty()
        ? text
        : messages.text("check.line.through", text, crossed.size(), block(crossed.get(0)));
  }

  private String obstacleOf(JsonObject report) {
    JsonObject obstacle = obstacle(report);
    if (obstacle == null) {
      return "";
    }
    return switch (obstacle.get("by").getAsString()) {
      case "block" -> block(obstacle.get("cell"));
      case "unloaded" -> messages.text("obstacle.unloaded", obstacle.get("cell"));
      case "entity" -> {
        LivingEntity body = reports.entity(obstacle.get("slot"));
        yield messages.text("obstacle.entity", body, body.position());
      }
      default -> messages.text("obstacle." + obstacle.get("by").getAsString());
    };
  }

  private String block(JsonElement cell) {
    BlockPos pos = BlockPos.containing(Reports.point(cell));
    LevelChunk chunk = SectionMirror.loadedChunk(reports.level(), pos.getX() >> 4, pos.getZ() >> 4);
    return chunk == null
        ? messages.text("obstacle.unloaded", cell)
        : messages.text("obstacle.block", ConfigNames.of(chunk.getBlockState(pos)).id(), cell);
  }

  private static String setting(JsonObject report) {
    String key = report.get("key").getAsString();
    return key.isEmpty() ? "" : " [" + key + "]";
  }
}
