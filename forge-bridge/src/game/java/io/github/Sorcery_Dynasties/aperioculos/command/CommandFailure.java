package io.github.Sorcery_Dynasties.aperioculos.command;

/** Why a command can't do as asked, as the key and the arguments of a text. */
final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Object[] arguments;

  CommandFailure(String key, Object... arguments) {
    super(key, null, false, false);
    this.arguments = arguments;
  }

  String in(Messages messages) {
    return messages.text("refusal." + getMessage(), arguments);
  }
}
