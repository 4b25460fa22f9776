package io.github.Sorcery_Dynasties.anna.life;

import com.mojang.brigadier.CommandDispatcher;
import java.util.Optional;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.network.chat.Component;

/** {@code /anna where} and {@code /anna dismiss}, for operators. */
final class AnnaCommand {
  private static final int OPERATOR = 2;

  private AnnaCommand() {}

  static void register(CommandDispatcher<CommandSourceStack> dispatcher) {
    dispatcher.register(
        Commands.literal("anna")
            .requires(source -> source.hasPermission(OPERATOR))
            .then(Commands.literal("where").executes(call -> where(call.getSource())))
            .then(Commands.literal("dismiss").executes(call -> dismiss(call.getSource()))));
  }

  private static int where(CommandSourceStack source) {
    AnnaRegister register = AnnaRegister.of(source.getServer());
    Optional<GlobalPos> place = register.place();
    if (place.isEmpty()) {
      return noAnna(source);
    }
    BlockPos block = place.get().pos();
    String text =
        "anna %s at %s %s %s in %s."
            .formatted(
                register.loaded().isPresent() ? "is" : "was last",
                block.getX(),
                block.getY(),
                block.getZ(),
                place.get().dimension().location());
    source.sendSuccess(() -> Component.literal(text), false);
    return 1;
  }

  private static int dismiss(CommandSourceStack source) {
    AnnaRegister register = AnnaRegister.of(source.getServer());
    String text =
        "Dismissed anna for good. What she had lies where %s."
            .formatted(register.loaded().isPresent() ? "she stood" : "you stand");
    if (!register.dismiss(source.getLevel(), source.getPosition())) {
      return noAnna(source);
    }
    source.sendSuccess(() -> Component.literal(text), true);
    return 1;
  }

  private static int noAnna(CommandSourceStack source) {
    source.sendFailure(Component.literal("This world has no anna."));
    return 0;
  }
}
