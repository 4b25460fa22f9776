package io.github.Sorcery_Dynasties.anna.guard;

import net.minecraft.ChatFormatting;

/** What a guard is doing about her target, the most pressing first. */
public enum Stance {
  ATTACKING_IN_SIGHT(ChatFormatting.RED),
  ATTACKING_FROM_MEMORY(ChatFormatting.DARK_RED),
  TARGET_IN_SIGHT(ChatFormatting.YELLOW),
  /** Gold is the game's orange. */
  PURSUING_FROM_MEMORY(ChatFormatting.GOLD);

  final ChatFormatting colour;

  Stance(ChatFormatting colour) {
    this.colour = colour;
  }
}
