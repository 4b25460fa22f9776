package com.mojang.brigadier.arguments;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;

public class IntegerArgumentType implements ArgumentType<Integer> {
  private final int least;
  private final int most;

  private IntegerArgumentType(int least, int most) {
    this.least = least;
    this.most = most;
  }

  public static IntegerArgumentType integer(int least, int most) {
    return new IntegerArgumentType(least, most);
  }

  public static int getInteger(CommandContext<?> context, String name) {
    return context.getArgument(name, Integer.class);
  }

  @Override
  public Integer parse(StringReader reader) throws CommandSyntaxException {
    Integer value =
        reader.getString().matches("-?\\d{1,9}") ? Integer.valueOf(reader.getString()) : null;
    if (value == null || value < least || value > most) {
      throw new CommandSyntaxException("Expected a number from " + least + " to " + most);
    }
    return value;
  }
}
