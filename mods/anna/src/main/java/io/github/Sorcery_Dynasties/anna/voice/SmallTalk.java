package io.github.Sorcery_Dynasties.anna.voice;

import io.github.Sorcery_Dynasties.anna.Activity;
import java.util.List;

/** The answers that are true of her at one moment. */
record SmallTalk(Activity activity, float health, float maxHealth) {
  List<String> greetings(String speaker) {
    List<String> answers =
        switch (activity) {
          case SLEEPING ->
              List.of("Zzz... hello, %s.", "Mm... %s? I'm asleep.", "Zzz... %s... zzz.");
          case FIGHTING ->
              List.of(
                  "Hello, %s! I'm in a fight!",
                  "Not now, %s, I'm fighting!", "Hi, %s! Mind the fight!");
          default -> List.of("Hello, %s!", "Hi, %s.", "Good to see you, %s.");
        };
    return answers.stream().map(answer -> answer.formatted(speaker)).toList();
  }

  List<String> aboutHealth() {
    List<String> feelings;
    if (health >= maxHealth) {
      feelings = List.of("I'm fine, thank you", "Not a scratch", "Never better");
    } else if (health > maxHealth / 2) {
      feelings = List.of("I'm a little hurt", "A few bruises", "I've been better");
    } else {
      feelings = List.of("I'm badly hurt", "Not well at all", "I'm in a bad way");
    }
    String count = ": " + hearts(health) + " of " + hearts(maxHealth) + " hearts.";
    return feelings.stream().map(feeling -> feeling + count).toList();
  }

  List<String> aboutActivity() {
    return switch (activity) {
      case IDLE -> List.of("Nothing much.", "Just keeping watch.", "Only looking around.");
      case FOLLOWING -> List.of("I'm following along.", "Keeping close.", "I'm tagging along.");
      case FIGHTING -> List.of("I'm fighting!", "I'm in a fight!", "Fighting off an enemy!");
      case SEARCHING ->
          List.of(
              "I'm searching for an enemy.",
              "Looking for one that got away.",
              "I lost sight of an enemy, and I'm after it.");
      case GOING_TO_BED -> List.of("I'm going to bed.", "Heading for bed.", "I'm off to bed.");
      case SLEEPING -> List.of("Zzz... sleeping.", "I'm asleep... zzz.", "Zzz... I'm in bed.");
    };
  }

  /** In halves, rounded down so that a scratch shows. */
  private static String hearts(float points) {
    int halves = Math.max(1, (int) points);
    return halves / 2 + (halves % 2 == 0 ? "" : ".5");
  }
}
