package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ConditionReader;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.level.EngineLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Player;

/** What the command asks {@code native/report} about one observer, in the reader's language. */
record Questions(LivingEntity observer, Messages messages) {
  /** Of players, and of others: the engine checks no more than 16 of those in a scan. */
  private static final int NEAREST = 16;

  private static final int SEARCH_RADIUS = 128;

  Answer explain(LivingEntity target) {
    int spare = target == observer ? BodyTable.SPARE_FOR_OBSERVER : BodyTable.SPARE_FOR_TARGET;
    return ask("explainPair", bodies -> Map.of("target", bodies.readLive(target, spare)));
  }

  Answer explain() {
    return ask("explainObserver", bodies -> Map.of());
  }

  Answer hearing() {
    return ask("hearing", bodies -> Map.of());
  }

  Answer legend() {
    return ask("legend", bodies -> Map.of());
  }

  Answer frame() {
    return ask("frame", bodies -> Map.of("nearby", nearby(bodies)));
  }

  Answer capture() {
    String dimension = observer.level().dimension().location().toString();
    String config = ConfigText.decode(PerceptionRuntime.get().config().settings().text());
    return ask(
        "capture",
        bodies ->
            Map.of(
                "nearby",
                nearby(bodies),
                "dimension",
                dimension,
                "weather",
                ConditionReader.weather(observer.level()),
                "moonPhase",
                observer.level().getMoonPhase(),
                "configText",
                config));
  }

  static void requireEngine() {
    String whyReduced = PerceptionRuntime.get().config().whyReduced();
    if (whyReduced != null) {
      throw new CommandFailure("reduced", whyReduced);
    }
  }

  private Answer ask(String question, Function<BodyTable, Map<String, Object>> arguments) {
    requireEngine();
    LevelPerception level = LevelPerception.of(observer.level());
    Answer answer =
        level == null
            ? null
            : level.ask(backend -> exchange((EngineLevelBackend) backend, question, arguments));
    if (answer == null) {
      throw new CommandFailure("busy");
    }
    return answer;
  }

  private Answer exchange(
      EngineLevelBackend backend,
      String question,
      Function<BodyTable, Map<String, Object>> arguments) {
    BodyTable bodies = backend.bodies();
    var level = (ServerLevel) observer.level();
    Stream<LivingEntity> remembered =
        Stream.ofNullable(backend.recall(observer))
            .flatMap(List::stream)
            .map(memory -> memory.targetIn(level));
    Map<String, Object> request = new HashMap<>(arguments.apply(bodies));
    request.put("question", question);
    request.put("style", messages.style());
    request.put("observer", bodies.readLive(observer, BodyTable.SPARE_FOR_OBSERVER));
    request.put("remembered", slots(remembered, bodies));
    backend.requestReport(request);

    var facts = new GameFacts(observer, bodies);
    Answer answer = backend.resumeReport(Map.of(), Answer.class);
    while (answer.wanted() != null) {
      answer = backend.resumeReport(facts.give(answer.wanted()), Answer.class);
    }
    return answer;
  }

  /** The nearest players, then the nearest other living entities. */
  private List<Integer> nearby(BodyTable bodies) {
    List<LivingEntity> near =
        observer
            .level()
            .getEntitiesOfClass(
                LivingEntity.class, observer.getBoundingBox().inflate(SEARCH_RADIUS))
            .stream()
            .filter(other -> other != observer)
            .sorted(Comparator.comparingDouble(observer::distanceToSqr))
            .toList();
    return slots(
        Stream.concat(
            near.stream().filter(other -> other instanceof Player).limit(NEAREST),
            near.stream().filter(other -> !(other instanceof Player)).limit(NEAREST)),
        bodies);
  }

  /** Of those that the engine holds, whose records this brings up to date. */
  private static List<Integer> slots(Stream<LivingEntity> entities, BodyTable bodies) {
    return entities
        .filter(entity -> bodies.slotOf(entity) != Wire.Codes.NO_SLOT)
        .map(entity -> bodies.readLive(entity, Wire.Codes.NO_SLOT))
        .toList();
  }
}
