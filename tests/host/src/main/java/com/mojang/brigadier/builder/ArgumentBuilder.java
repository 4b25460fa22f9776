package com.mojang.brigadier.builder;

import aperioculos.host.HostOnly;
import com.mojang.brigadier.Command;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
  private final List<ArgumentBuilder<S, ?>> next = new ArrayList<>();
  private Predicate<S> allowed = source -> true;
  private Command<S> action;

  protected abstract T getThis();

  public T then(ArgumentBuilder<S, ?> child) {
    next.add(child);
    return getThis();
  }

  public T executes(Command<S> command) {
    action = command;
    return getThis();
  }

  public T requires(Predicate<S> requirement) {
    allowed = requirement;
    return getThis();
  }

  /** Runs the words that follow this one. A literal that fits wins over an argument. */
  @HostOnly
  public int run(List<String> words, S source, Map<String, Object> arguments)
      throws CommandSyntaxException {
    if (words.isEmpty() && action != null) {
      return action.run(new CommandContext<>(source, arguments));
    }
    ArgumentBuilder<S, ?> chosen = null;
    for (ArgumentBuilder<S, ?> child : next) {
      if (words.isEmpty() || !child.allowed.test(source)) {
        continue;
      }
      if (child instanceof LiteralArgumentBuilder<?> word
          ? word.getLiteral().equals(words.get(0))
          : chosen == null) {
        chosen = child;
      }
    }
    if (chosen == null) {
      throw new CommandSyntaxException("Unknown or incomplete command");
    }
    if (chosen instanceof RequiredArgumentBuilder<?, ?> argument) {
      arguments.put(argument.getName(), argument.getType().parse(new StringReader(words.get(0))));
    }
    return chosen.run(words.subList(1, words.size()), source, arguments);
  }
}
