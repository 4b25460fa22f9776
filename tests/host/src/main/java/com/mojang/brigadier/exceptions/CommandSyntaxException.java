package com.mojang.brigadier.exceptions;

import aperioculos.host.HostOnly;

public class CommandSyntaxException extends Exception {
  private static final long serialVersionUID = 1;

  @HostOnly
  public CommandSyntaxException(String message) {
    super(message);
  }
}
