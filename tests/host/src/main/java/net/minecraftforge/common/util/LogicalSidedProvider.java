package net.minecraftforge.common.util;

import aperioculos.host.HostOnly;
import java.util.Optional;
import net.minecraft.world.level.Level;
import net.minecraftforge.fml.LogicalSide;

public class LogicalSidedProvider<T> {
  public static final LogicalSidedProvider<Optional<Level>> CLIENTWORLD =
      new LogicalSidedProvider<>(Optional.empty());

  @HostOnly public T onClient;
  private final T onServer;

  private LogicalSidedProvider(T atFirst) {
    onClient = atFirst;
    onServer = atFirst;
  }

  public T get(LogicalSide side) {
    return side == LogicalSide.CLIENT ? onClient : onServer;
  }
}
