package io.github.Sorcery_Dynasties.aperioculos.settings;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a config's modifiers and profiles ask of the game, for each purpose of the engine. */
public record Conditions(
    List<ConditionTest> forProfile,
    List<ConditionTest> forObserver,
    List<ConditionTest> forSightTarget,
    List<ConditionTest> forSoundTarget) {
  public static final Conditions NONE = new Conditions(List.of(), List.of(), List.of(), List.of());

  /** The engine's {@code ModifierRules}. A condition's number is its place in the first list. */
  record Report(
      List<Condition> conditions,
      int[] forProfile,
      int[] forObserver,
      int[] forSightTarget,
      int[] forSoundTarget) {
    Conditions toTests() {
      return new Conditions(
          tests(forProfile), tests(forObserver), tests(forSightTarget), tests(forSoundTarget));
    }

    private List<ConditionTest> tests(int[] numbers) {
      Map<ConditionKey, ConditionTest> tests = new EnumMap<>(ConditionKey.class);
      for (int number : numbers) {
        Condition condition = conditions.get(number);
        tests.computeIfAbsent(condition.key, ConditionTest::new).add(number, condition.entries());
      }
      return List.copyOf(tests.values());
    }
  }

  private record Condition(ConditionKey key, JsonElement value) {
    List<String> entries() {
      List<String> entries = new ArrayList<>();
      Iterable<JsonElement> all = value.isJsonArray() ? value.getAsJsonArray() : List.of(value);
      all.forEach(entry -> entries.add(entry.getAsString()));
      return entries;
    }
  }

  public boolean uses(ConditionKey key) {
    return all().anyMatch(test -> test.key() == key);
  }

  void tagsChanged() {
    all().forEach(ConditionTest::tagsChanged);
  }

  private Stream<ConditionTest> all() {
    return Stream.of(forProfile, forObserver, forSightTarget, forSoundTarget).flatMap(List::stream);
  }
}
