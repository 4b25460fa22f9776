package com.mojang.brigadier.builder;

public class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {
  private final String word;

  private LiteralArgumentBuilder(String word) {
    this.word = word;
  }

  public static <S> LiteralArgumentBuilder<S> literal(String word) {
    return new LiteralArgumentBuilder<>(word);
  }

  public String getLiteral() {
    return word;
  }

  @Override
  protected LiteralArgumentBuilder<S> getThis() {
    return this;
  }
}
