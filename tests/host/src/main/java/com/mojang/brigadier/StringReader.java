package com.mojang.brigadier;

/** Holds one word: no argument here has spaces. */
public class StringReader {
  private final String word;

  public StringReader(String word) {
    this.word = word;
  }

  public String getString() {
    return word;
  }
}
