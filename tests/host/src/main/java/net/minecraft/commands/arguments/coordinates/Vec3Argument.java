package net.minecraft.commands.arguments.coordinates;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.world.phys.Vec3;

/** Never matches: the host's arguments are one word each. */
public class Vec3Argument implements ArgumentType<Vec3> {
  private Vec3Argument() {}

  @Srg("m_120841_")
  public static Vec3Argument vec3() {
    return new Vec3Argument();
  }

  @Srg("m_120844_")
  public static Vec3 getVec3(CommandContext<CommandSourceStack> context, String name) {
    return context.getArgument(name, Vec3.class);
  }

  @HostOnly
  @Override
  public Vec3 parse(StringReader reader) throws CommandSyntaxException {
    throw new CommandSyntaxException("The host reads no coordinates");
  }
}
