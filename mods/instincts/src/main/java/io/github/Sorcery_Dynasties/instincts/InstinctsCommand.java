package io.github.Sorcery_Dynasties.instincts;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import io.github.Sorcery_Dynasties.instincts.config.ActiveSettings;
import io.github.Sorcery_Dynasties.instincts.meter.Preference;
import java.util.List;
import java.util.function.Supplier;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.network.chat.Component;

/** {@code /instincts meter|sound on|off} for every player, and {@code reload} for operators. */
final class InstinctsCommand {
  private static final int OPERATOR_LEVEL = 2;

  private InstinctsCommand() {}

  static void register(
      CommandDispatcher<CommandSourceStack> commands, Supplier<InstinctsServer> server) {
    commands.register(
        Commands.literal("instincts")
            .then(toggle("meter", Preference.METER, "The stealth meter is "))
            .then(toggle("sound", Preference.SOUND, "The discovery sound is "))
            .then(
                Commands.literal("reload")
                    .requires(source -> source.hasPermission(OPERATOR_LEVEL))
                    .executes(context -> reload(context.getSource(), server.get()))));
  }

  private static LiteralArgumentBuilder<CommandSourceStack> toggle(
      String name, Preference preference, String sentence) {
    LiteralArgumentBuilder<CommandSourceStack> command = Commands.literal(name);
    for (String state : List.of("on", "off")) {
      Component reply = text(name + "." + state, sentence + state + ".");
      command.then(
          Commands.literal(state)
              .executes(
                  context -> {
                    preference.set(context.getSource().getPlayerOrException(), state.equals("on"));
                    context.getSource().sendSuccess(() -> reply, false);
                    return 1;
                  }));
    }
    return command;
  }

  private static int reload(CommandSourceStack source, InstinctsServer server) {
    ActiveSettings.Outcome outcome = server.reload();
    if (outcome.error() != null) {
      source.sendFailure(Component.literal(outcome.error()));
      return 0;
    }
    outcome.warnings().forEach(line -> source.sendSuccess(() -> Component.literal(line), false));
    source.sendSuccess(() -> text("reloaded", "Instincts has read its config."), true);
    return 1;
  }

  private static Component text(String key, String english) {
    return Component.translatableWithFallback("aperioculos_instincts.command." + key, english);
  }
}
