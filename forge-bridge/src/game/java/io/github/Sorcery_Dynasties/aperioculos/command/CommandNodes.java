package io.github.Sorcery_Dynasties.aperioculos.command;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerPerception;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;

/** What the parts of {@code /aperioculos} share. */
final class CommandNodes {
  interface Action {
    int run(Chat chat, CommandContext<CommandSourceStack> context) throws CommandSyntaxException;
  }

  private CommandNodes() {}

  static Command<CommandSourceStack> run(Action action) {
    return context -> {
      var chat = new Chat(context.getSource(), Messages.of(context.getSource().getPlayer()));
      try {
        ServerPerception server = PerceptionRuntime.get().server();
        boolean wasAsleep = server != null && !server.demand().isAwake();
        int result = action.run(chat, context);
        if (wasAsleep && server.demand().isAwake()) {
          chat.say("woken");
        }
        return result;
      } catch (CommandFailure failure) {
        chat.source().sendFailure(Component.literal(Messages.plain(failure.in(chat.messages()))));
        return 0;
      }
    };
  }

  static RequiredArgumentBuilder<CommandSourceStack, ?> entity(String name) {
    return Commands.argument(name, EntityArgument.entity());
  }

  static LivingEntity living(CommandContext<CommandSourceStack> context, String name)
      throws CommandSyntaxException {
    Entity entity = EntityArgument.getEntity(context, name);
    if (entity instanceof LivingEntity living) {
      return living;
    }
    throw new CommandFailure("notLiving", entity);
  }
}
