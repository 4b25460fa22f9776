package io.github.Sorcery_Dynasties.instincts.config;

import io.github.Sorcery_Dynasties.instincts.decision.Habits;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** One valid config. */
public record Settings(
    NameList entities,
    NameList leftAlone,
    double topSpeed,
    Habits habits,
    NameList lures,
    double loudRange,
    Calls calls,
    boolean meterEnabled,
    Optional<String> discoverySound,
    int pathsPerTick) {
  public static final String FILE_NAME = "aperioculos-instincts.toml";

  public record Calls(double range, int intervalTicks, int relays, List<NameList> allies) {
    public boolean areAllies(Names one, Names other) {
      return one.id().equals(other.id())
          || allies.stream().anyMatch(group -> group.contains(one) && group.contains(other));
    }
  }

  /** What the running game has, written as in a list. An empty set checks nothing. */
  public record KnownNames(Set<String> mobs, Set<String> sounds) {
    public static final KnownNames UNCHECKED = new KnownNames(Set.of(), Set.of());
  }

  public static Settings defaults() {
    try {
      return parse(ConfigFiles.defaults(), KnownNames.UNCHECKED, warning -> {});
    } catch (InvalidConfigException | IOException e) {
      throw new IllegalStateException("The default config is not valid", e);
    }
  }

  public static Settings parse(byte[] text, KnownNames known, Consumer<String> warnings)
      throws InvalidConfigException, IOException {
    var file = new TomlValues(text, ConfigFiles.defaults(), warnings);
    return new Settings(
        file.names("mobs.entities", known.mobs()),
        file.names("mobs.leftAlone", known.mobs()),
        file.number("mobs.topSpeed", 0.05, 10),
        new Habits(
            file.number("investigating.speed", 0.1, 3),
            file.whole("investigating.pauseTicks", 0, 200),
            file.whole("investigating.lookTicks", 0, 1200),
            file.number("searching.speed", 0.1, 3),
            file.number("searching.radius", 2, 24),
            file.whole("searching.places", 0, 64),
            file.whole("searching.giveUpTicks", 0, 12_000)),
        // A mod may report a noise under any id, so these can't be checked.
        file.names("investigating.lures", Set.of()),
        file.number("investigating.loudRange", 1, 2048),
        new Calls(
            file.number("calls.range", 0, 128),
            file.whole("calls.intervalTicks", 20, 12_000),
            file.whole("calls.relays", 0, 8),
            file.groups("calls.allies", known.mobs())),
        file.flag("meter.enabled"),
        file.id("meter.discoverySound", known.sounds()),
        file.whole("performance.pathsPerTick", 1, 1000));
  }

  public boolean selects(Names mob) {
    return entities.contains(mob) && !leftAlone.contains(mob);
  }
}
