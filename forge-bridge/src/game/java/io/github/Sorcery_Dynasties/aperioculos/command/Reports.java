package io.github.Sorcery_Dynasties.aperioculos.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.level.EngineLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.Vec3;

/** Asks a level's engine about one observer, and reads the JSON that it answers with. */
record Reports(EngineLevelBackend backend, LivingEntity observer) {
  /** Of players, and of others: the engine checks no more than 16 of those in a scan. */
  private static final int NEAREST = 16;

  private static final int SEARCH_RADIUS = 128;

  /** Each is judged afresh, which can take a search for its path. */
  private static final int SOUNDS_JUDGED = 256;

  static <T> T ask(LivingEntity observer, Function<Reports, T> question) {
    if (PerceptionRuntime.get().config().whyReduced() != null) {
      throw new CommandFailure("reduced", PerceptionRuntime.get().config().whyReduced());
    }
    LevelPerception level = LevelPerception.of(observer.level());
    Supplier<T> answer =
        level == null
            ? null
            : level.ask(
                backend -> defer(question, new Reports((EngineLevelBackend) backend, observer)));
    if (answer == null) {
      throw new CommandFailure("busy");
    }
    return answer.get();
  }

  /** The level would take a refusal that is thrown within its question for a mod's fault. */
  private static <T> Supplier<T> defer(Function<Reports, T> question, Reports reports) {
    try {
      T answer = question.apply(reports);
      return () -> answer;
    } catch (CommandFailure failure) {
      return () -> {
        throw failure;
      };
    }
  }

  ServerLevel level() {
    return (ServerLevel) observer.level();
  }

  JsonObject sight(LivingEntity target) {
    return backend.explainSight(observer, target);
  }

  /** Its view, cones, profiles and hearing multiplier. */
  JsonObject traits() {
    return backend.explainObserver(observer, 0);
  }

  List<Memory> memories() {
    return Objects.requireNonNullElse(backend.recall(observer), List.of());
  }

  /** The latest sounds of others, newest first. Of like sounds with a like outcome, only one. */
  Stream<JsonObject> sounds() {
    Set<List<Object>> kinds = new HashSet<>();
    return objects(backend.explainObserver(observer, SOUNDS_JUDGED), "sounds").stream()
        .filter(sound -> !outcome(sound).equals("ownSound"))
        .filter(
            sound ->
                kinds.add(Arrays.asList(sound.get("sound"), sound.get("cause"), outcome(sound))));
  }

  /** The nearest players, then the nearest other living entities. */
  List<LivingEntity> nearest() {
    List<LivingEntity> near =
        level()
            .getEntitiesOfClass(
                LivingEntity.class, observer.getBoundingBox().inflate(SEARCH_RADIUS))
            .stream()
            .filter(other -> other != observer)
            .sorted(Comparator.comparingDouble(observer::distanceToSqr))
            .toList();
    return Stream.concat(
            near.stream().filter(other -> other instanceof Player).limit(NEAREST),
            near.stream().filter(other -> !(other instanceof Player)).limit(NEAREST))
        .toList();
  }

  @Nullable
  LivingEntity entity(JsonElement slot) {
    return slot instanceof JsonPrimitive ? backend.entity(slot.getAsInt()) : null;
  }

  static String outcome(JsonObject sound) {
    return sound.getAsJsonObject("result").get("outcome").getAsString();
  }

  /** Whether a sound's result is that it was heard round or through something. */
  static boolean isIndirect(JsonObject result) {
    return result.has("muffling")
        && (number(result, "muffling") > 0
            || number(result, "pathLength") > number(result, "distance"));
  }

  /** The steps of a sight report that are lines. */
  static List<JsonObject> lines(JsonObject sight) {
    return objects(sight, "steps").stream().filter(step -> step.has("from")).toList();
  }

  /** What stopped a line or a sound, if anything. */
  @Nullable
  static JsonObject obstacle(JsonObject report) {
    return report.get("obstacle") instanceof JsonObject obstacle ? obstacle : null;
  }

  static List<JsonObject> objects(JsonObject report, String field) {
    return report.getAsJsonArray(field).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  static boolean is(JsonObject report, String field) {
    return report.get(field).getAsBoolean();
  }

  static double number(JsonObject report, String field) {
    return report.get(field).getAsDouble();
  }

  static Vec3 point(JsonElement axes) {
    JsonArray array = axes.getAsJsonArray();
    return new Vec3(
        array.get(0).getAsDouble(), array.get(1).getAsDouble(), array.get(2).getAsDouble());
  }
}
