package io.github.Sorcery_Dynasties.aperioculos.command;

/** Why a command can't do as asked, as the key and the arguments of a text. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Object[] arguments;

  Refusal(String key, Object... arguments) {
    super(key, null, false, false);
    this.arguments = arguments;
  }

  String in(Words words) {
    return words.text("refusal." + getMessage(), arguments);
  }
}
