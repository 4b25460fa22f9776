package com.mojang.brigadier;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.tree.LiteralCommandNode;
import java.util.HashMap;
import java.util.List;

public class CommandDispatcher<S> {
  private final LiteralArgumentBuilder<S> root = LiteralArgumentBuilder.literal("");

  public LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command) {
    root.then(command);
    return new LiteralCommandNode<>();
  }

  public int execute(String input, S source) throws CommandSyntaxException {
    return root.run(List.of(input.split(" ")), source, new HashMap<>());
  }
}
