package io.github.Sorcery_Dynasties.instincts.decision;

/** The speeds, times and distances of the config that steer an {@link Investigation}. */
public record Habits(
    double investigatingSpeed,
    int pauseTicks,
    int lookTicks,
    double searchingSpeed,
    double searchRadius,
    int searchPlaces,
    int giveUpTicks) {}
