package com.mojang.brigadier.context;

import aperioculos.host.HostOnly;
import java.util.Map;

public class CommandContext<S> {
  private final S source;
  private final Map<String, Object> arguments;

  @HostOnly
  public CommandContext(S source, Map<String, Object> arguments) {
    this.source = source;
    this.arguments = arguments;
  }

  public S getSource() {
    return source;
  }

  public <V> V getArgument(String name, Class<V> type) {
    if (!arguments.containsKey(name)) {
      throw new IllegalArgumentException("The command has no argument " + name);
    }
    return type.cast(arguments.get(name));
  }
}
