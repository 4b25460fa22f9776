package net.minecraftforge.event;

import java.util.function.BooleanSupplier;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.level.Level;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.LogicalSide;

public class TickEvent extends Event {
  public final LogicalSide side;
  public final Phase phase;

  TickEvent(LogicalSide side, Phase phase) {
    this.side = side;
    this.phase = phase;
  }

  public enum Phase {
    START,
    END
  }

  public static class ServerTickEvent extends TickEvent {
    private final MinecraftServer server;

    public ServerTickEvent(Phase phase, BooleanSupplier hasTime, MinecraftServer server) {
      super(LogicalSide.SERVER, phase);
      this.server = server;
    }

    public MinecraftServer getServer() {
      return server;
    }
  }

  public static class LevelTickEvent extends TickEvent {
    public final Level level;

    public LevelTickEvent(LogicalSide side, Phase phase, Level level, BooleanSupplier hasTime) {
      super(side, phase);
      this.level = level;
    }
  }
}
