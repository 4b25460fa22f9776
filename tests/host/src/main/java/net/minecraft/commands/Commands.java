package net.minecraft.commands;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import net.minecraft.network.chat.Component;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.RegisterCommandsEvent;

public class Commands {
  @Srg("f_165684_")
  public static final int LEVEL_GAMEMASTERS = 2;

  private final CommandDispatcher<CommandSourceStack> dispatcher = new CommandDispatcher<>();

  @HostOnly
  public Commands() {
    MinecraftForge.EVENT_BUS.post(new RegisterCommandsEvent(dispatcher));
  }

  @Srg("m_82127_")
  public static LiteralArgumentBuilder<CommandSourceStack> literal(String word) {
    return LiteralArgumentBuilder.literal(word);
  }

  @Srg("m_82129_")
  public static <T> RequiredArgumentBuilder<CommandSourceStack, T> argument(
      String name, ArgumentType<T> type) {
    return RequiredArgumentBuilder.argument(name, type);
  }

  /** The game hides other exceptions behind a message. Here they pass on, to fail the test. */
  @Srg("m_230957_")
  public int performPrefixedCommand(CommandSourceStack source, String command) {
    try {
      return dispatcher.execute(command.replaceFirst("^/", ""), source);
    } catch (CommandSyntaxException e) {
      source.sendFailure(Component.literal(e.getMessage()));
      return 0;
    }
  }
}
