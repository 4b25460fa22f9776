package com.mojang.brigadier.tree;

import aperioculos.host.HostOnly;

/** Only a return type: the builders themselves serve as the tree. */
public class LiteralCommandNode<S> {
  @HostOnly
  public LiteralCommandNode() {}
}
