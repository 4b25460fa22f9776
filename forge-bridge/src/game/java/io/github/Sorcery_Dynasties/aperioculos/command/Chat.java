package io.github.Sorcery_Dynasties.aperioculos.command;

import net.minecraft.ChatFormatting;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.LivingEntity;

/** The way back to whoever gave a command. */
record Chat(CommandSourceStack source, Messages messages) {
  Questions about(LivingEntity observer) {
    return new Questions(observer, messages);
  }

  void say(String key, Object... arguments) {
    line(ChatFormatting.WHITE, messages.text(key, arguments));
  }

  void line(ChatFormatting colour, String text) {
    source.sendSuccess(() -> Component.literal(Messages.plain(text)).withStyle(colour), false);
  }
}
