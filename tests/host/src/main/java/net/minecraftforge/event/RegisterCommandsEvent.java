package net.minecraftforge.event;

import aperioculos.host.HostOnly;
import com.mojang.brigadier.CommandDispatcher;
import net.minecraft.commands.CommandSourceStack;
import net.minecraftforge.eventbus.api.Event;

public class RegisterCommandsEvent extends Event {
  private final CommandDispatcher<CommandSourceStack> dispatcher;

  @HostOnly
  public RegisterCommandsEvent(CommandDispatcher<CommandSourceStack> dispatcher) {
    this.dispatcher = dispatcher;
  }

  public CommandDispatcher<CommandSourceStack> getDispatcher() {
    return dispatcher;
  }
}
