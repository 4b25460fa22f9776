package com.mojang.brigadier.arguments;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;

public class DoubleArgumentType implements ArgumentType<Double> {
  private final double least;
  private final double most;

  private DoubleArgumentType(double least, double most) {
    this.least = least;
    this.most = most;
  }

  public static DoubleArgumentType doubleArg(double least, double most) {
    return new DoubleArgumentType(least, most);
  }

  public static double getDouble(CommandContext<?> context, String name) {
    return context.getArgument(name, Double.class);
  }

  @Override
  public Double parse(StringReader reader) throws CommandSyntaxException {
    Double value =
        reader.getString().matches("-?(\\d+\\.?\\d*|\\.\\d+)")
            ? Double.valueOf(reader.getString())
            : null;
    if (value == null || value < least || value > most) {
      throw new CommandSyntaxException("Expected a number from " + least + " to " + most);
    }
    return value;
  }
}
