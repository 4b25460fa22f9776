package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.chunk.ChunkSource;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

public interface LevelAccessor extends EntityGetter, LevelTimeAccess {
  @Override
  default long dayTime() {
    return ((Level) this).getDayTime();
  }

  @Srg("m_7726_")
  ChunkSource getChunkSource();

  @Srg("m_7654_")
  MinecraftServer getServer();

  @Srg("m_214171_")
  void gameEvent(GameEvent event, Vec3 position, GameEvent.Context context);

  @Srg("m_220407_")
  default void gameEvent(GameEvent event, BlockPos pos, GameEvent.Context context) {
    gameEvent(event, pos.getCenter(), context);
  }

  @Srg("m_220400_")
  default void gameEvent(Entity cause, GameEvent event, Vec3 position) {
    gameEvent(event, position, GameEvent.Context.of(cause));
  }

  @Srg("m_142346_")
  default void gameEvent(Entity cause, GameEvent event, BlockPos pos) {
    gameEvent(cause, event, pos.getCenter());
  }
}
