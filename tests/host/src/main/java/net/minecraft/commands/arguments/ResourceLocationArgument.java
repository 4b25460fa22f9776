package net.minecraft.commands.arguments;

import aperioculos.host.Srg;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.resources.ResourceLocation;

public class ResourceLocationArgument implements ArgumentType<ResourceLocation> {
  @Srg("m_106984_")
  public static ResourceLocationArgument id() {
    return new ResourceLocationArgument();
  }

  @Srg("m_107011_")
  public static ResourceLocation getId(CommandContext<CommandSourceStack> context, String name) {
    return context.getArgument(name, ResourceLocation.class);
  }

  @Override
  public ResourceLocation parse(StringReader reader) {
    return new ResourceLocation(reader.getString());
  }
}
