package net.minecraft.commands.arguments;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.Collection;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;

/** Knows {@code @s} and UUIDs. */
public class EntityArgument implements ArgumentType<String> {
  private EntityArgument() {}

  @Srg("m_91449_")
  public static EntityArgument entity() {
    return new EntityArgument();
  }

  @Srg("m_91460_")
  public static EntityArgument entities() {
    return new EntityArgument();
  }

  @Srg("m_91461_")
  public static Collection<? extends Entity> getEntities(
      CommandContext<CommandSourceStack> context, String name) throws CommandSyntaxException {
    return List.of(getEntity(context, name));
  }

  @Srg("m_91452_")
  public static Entity getEntity(CommandContext<CommandSourceStack> context, String name)
      throws CommandSyntaxException {
    String word = context.getArgument(name, String.class);
    for (ServerLevel level : context.getSource().getServer().getAllLevels()) {
      for (Entity entity : level.getAllEntities()) {
        if (word.equals("@s")
            ? entity == context.getSource().getPlayer()
            : word.equals(entity.getUUID().toString())) {
          return entity;
        }
      }
    }
    throw new CommandSyntaxException("No entity was found");
  }

  @HostOnly
  @Override
  public String parse(StringReader reader) {
    return reader.getString();
  }
}
