package aperioculos.demo;

/** The steps of the story, in order. */
enum Step {
  NOISE("A noise", "A thief opens a chest behind Anna's back.", "VibrationPerceivedEvent"),
  SUSPICION("Suspicion", "She has heard it, and turns to look.", "AlertLevelChangedEvent"),
  SIGHTING("A sighting", "She sees him, and gives chase.", "TargetSpottedEvent, SightGainedEvent"),
  ESCAPE("An escape", "He slips out of her sight, and hides.", "SightLostEvent"),
  PURSUIT(
      "A pursuit",
      "She searches where she last perceived him.",
      "KnownTarget.getLastKnownPosition"),
  FORGETTING("Forgetting", "A minute passes with no sign of him.", "TargetForgottenEvent");

  final String title;
  final String sentence;

  /** The part of the API that tells of it. */
  final String source;

  Step(String title, String sentence, String source) {
    this.title = title;
    this.sentence = sentence;
    this.source = source;
  }
}
