package de.maxhenkel.voicechat.api;

public interface Group {
  Type getType();

  interface Type {
    Type NORMAL = new Type() {};
    Type OPEN = new Type() {};
  }
}
