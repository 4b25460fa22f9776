package io.github.Sorcery_Dynasties.anna.voice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of chat that is meant for Anna.
 *
 * @param request for {@link Topic#REQUEST}, the words that say how many of what
 */
record Remark(Topic topic, List<String> request) {
  enum Topic {
    GREETING,
    HEALTH,
    ACTIVITY,
    THANKS,
    REQUEST,
    NOT_UNDERSTOOD
  }

  /** The game's limit for a line of chat. */
  private static final int MAX_LENGTH = 256;

  private static final String NAME = "anna";
  private static final String GREETING =
      "hi|hello|hey|heya|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening|day)|morning";
  private static final String THANKS = "thanks|thank you|thx|cheers";
  private static final String COURTESY = NAME + "|please|pls|plz|now|" + THANKS;

  /** Only courtesies may come first, so that "don't give me" and "I will give" ask for nothing. */
  private static final Pattern REQUEST =
      Pattern.compile(
          ("(?:(?:%1$s|%2$s|there|ok|okay|so|and|just|kindly|can|could|would|will|you|u)"
               + " )*+(?:(?:give|hand|pass|drop|toss|throw|bring|get(?= me)) (?!%3$s (?!me ))|gimme"
               + " |(?:may )?i (?:please )?(?:have(?<=(?:can|could|may) i (?:please"
               + " )?have)|get|need|want|would like|d like) )(?:(?:%1$s|me|us|back|over)"
               + " )*+(?<what>.*?)(?:(?<![^ ])(?:%1$s|back|to me|for me|you have) )*+")
              .formatted(COURTESY, GREETING, NAME));

  private static final List<Map.Entry<Topic, Pattern>> SMALL_TALK =
      List.of(
          topic(
              Topic.ACTIVITY,
              "what (?:are |re |r )?(?:you|u) (?:doing|up to)|whats (?:up|going on|happening)|what"
                  + " is anna doing|whats anna doing|wyd|are you (?:busy|asleep|awake|sleeping)"),
          topic(
              Topic.HEALTH,
              "how (?:are|re|r) (?:you|u|things)|how do you (?:do|feel)|(?:hows|how is) (?:it"
                  + " going|anna)|how you doing|(?:you|u) (?:ok|okay|alright|all"
                  + " right|hurt|well)|your health"),
          topic(Topic.THANKS, THANKS),
          topic(Topic.GREETING, GREETING + "|^" + NAME + "$"));

  /** Empty unless it names her. Talk about her, with her name in the middle, is not for her. */
  static Optional<Remark> read(String line) {
    List<String> words = line.length() > MAX_LENGTH ? List.of() : Words.of(line);
    if (!words.contains(NAME)) {
      return Optional.empty();
    }
    String sentence = String.join(" ", words);
    Matcher request = REQUEST.matcher(sentence + " ");
    if (request.matches()) {
      return Optional.of(new Remark(Topic.REQUEST, Words.of(request.group("what"))));
    }
    boolean isAddressed = words.get(0).equals(NAME) || words.get(words.size() - 1).equals(NAME);
    return SMALL_TALK.stream()
        .filter(topic -> topic.getValue().matcher(sentence).find())
        .map(Map.Entry::getKey)
        .findFirst()
        .or(() -> isAddressed ? Optional.of(Topic.NOT_UNDERSTOOD) : Optional.empty())
        .map(topic -> new Remark(topic, List.of()));
  }

  private static Map.Entry<Topic, Pattern> topic(Topic topic, String phrases) {
    return Map.entry(topic, Pattern.compile("\\b(?:" + phrases + ")\\b"));
  }
}
