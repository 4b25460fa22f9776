package net.minecraft.world.level;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.Lighting;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.PlayLevelSoundEvent;

public abstract class Level implements LevelAccessor {
  @Srg("f_46428_")
  public static final ResourceKey<Level> OVERWORLD =
      ResourceKey.create(Registries.DIMENSION, new ResourceLocation("overworld"));

  @Srg("f_46429_")
  public static final ResourceKey<Level> NETHER =
      ResourceKey.create(Registries.DIMENSION, new ResourceLocation("the_nether"));

  @Srg("f_46443_")
  public final boolean isClientSide;

  /** The host's clock stands still unless it is set. */
  @HostOnly protected long dayTime = 6000;

  @HostOnly protected long gameTime;
  private final ResourceKey<Level> dimension;
  private final int bottom;
  private final int height;
  private float rain;
  private float thunder;
  private int skyDarken;

  @HostOnly
  protected Level(ResourceKey<Level> dimension, boolean isClientSide) {
    this.dimension = dimension;
    this.isClientSide = isClientSide;
    bottom = dimension == OVERWORLD ? -64 : 0;
    height = dimension == OVERWORLD ? 384 : 256;
  }

  @Srg("m_46472_")
  public ResourceKey<Level> dimension() {
    return dimension;
  }

  @Srg("m_6815_")
  public abstract Entity getEntity(int id);

  @Srg("m_46659_")
  public final boolean isDebug() {
    return false;
  }

  @Override
  public boolean isClientSide() {
    return isClientSide;
  }

  @HostOnly
  @Override
  public int getMinBuildHeight() {
    return bottom;
  }

  @HostOnly
  @Override
  public int getHeight() {
    return height;
  }

  @Srg("m_46467_")
  public long getGameTime() {
    return gameTime;
  }

  @Srg("m_46468_")
  public long getDayTime() {
    return dayTime;
  }

  @Srg("m_46471_")
  public boolean isRaining() {
    return dimension == OVERWORLD && rain > 0.2F;
  }

  @Srg("m_46470_")
  public boolean isThundering() {
    return dimension == OVERWORLD && thunder * rain > 0.9F;
  }

  @Srg("m_46734_")
  public void setRainLevel(float level) {
    rain = level;
  }

  @Srg("m_46707_")
  public void setThunderLevel(float level) {
    thunder = level;
  }

  @Override
  public int getSkyDarken() {
    return skyDarken;
  }

  @Srg("m_46465_")
  public void updateSkyBrightness() {
    skyDarken = Lighting.skyDarken(dayTime, rain, thunder);
  }

  /** Loads the chunk if it is not there, as does every block access below. */
  @Srg("m_6325_")
  public LevelChunk getChunk(int x, int z) {
    return getChunkSource().getChunk(x, z, true);
  }

  @Srg("m_46745_")
  public LevelChunk getChunkAt(BlockPos pos) {
    return getChunk(pos.getX() >> 4, pos.getZ() >> 4);
  }

  @Srg("m_46749_")
  public boolean isLoaded(BlockPos pos) {
    return !isOutsideBuildHeight(pos)
        && getChunkSource().hasChunk(pos.getX() >> 4, pos.getZ() >> 4);
  }

  @Override
  public BlockState getBlockState(BlockPos pos) {
    return isOutsideBuildHeight(pos)
        ? Blocks.AIR.defaultBlockState()
        : getChunkAt(pos).getBlockState(pos);
  }

  @Override
  public FluidState getFluidState(BlockPos pos) {
    return getBlockState(pos).getFluidState();
  }

  @Override
  public BlockEntity getBlockEntity(BlockPos pos) {
    return isOutsideBuildHeight(pos) ? null : getChunkAt(pos).getBlockEntity(pos);
  }

  @Srg("m_7731_")
  public boolean setBlock(BlockPos pos, BlockState state, int flags) {
    return !isOutsideBuildHeight(pos) && getChunkAt(pos).setBlockState(pos, state, false) != null;
  }

  @Srg("m_46597_")
  public boolean setBlockAndUpdate(BlockPos pos, BlockState state) {
    return setBlock(pos, state, 3);
  }

  @Srg("m_7740_")
  public boolean destroyBlock(BlockPos pos, boolean drop, Entity cause, int recursionLeft) {
    BlockState broken = getBlockState(pos);
    boolean changed = setBlockAndUpdate(pos, Blocks.AIR.defaultBlockState());
    if (changed) {
      gameEvent(GameEvent.BLOCK_DESTROY, pos, GameEvent.Context.of(cause, broken));
    }
    return changed;
  }

  @Srg("m_6263_")
  public void playSound(
      Player except,
      double x,
      double y,
      double z,
      SoundEvent sound,
      SoundSource source,
      float volume,
      float pitch) {
    MinecraftForge.EVENT_BUS.post(
        new PlayLevelSoundEvent.AtPosition(
            this,
            new Vec3(x, y, z),
            BuiltInRegistries.SOUND_EVENT.wrapAsHolder(sound),
            source,
            volume,
            pitch));
  }

  @Srg("m_6269_")
  public void playSound(
      Player except,
      Entity entity,
      SoundEvent sound,
      SoundSource source,
      float volume,
      float pitch) {
    MinecraftForge.EVENT_BUS.post(
        new PlayLevelSoundEvent.AtEntity(
            entity, BuiltInRegistries.SOUND_EVENT.wrapAsHolder(sound), source, volume, pitch));
  }

  @Srg("m_46461_")
  public boolean isDay() {
    return dimension == OVERWORLD && skyDarken < 4;
  }

  /** It rains in every biome. */
  @Srg("m_46758_")
  public boolean isRainingAt(BlockPos pos) {
    return rain > 0.2F && canSeeSky(pos);
  }

  @Srg("m_46469_")
  public GameRules getGameRules() {
    throw new UnsupportedOperationException("The host has no game rules");
  }

  @Srg("m_220360_")
  public BlockPos getSharedSpawnPos() {
    throw new UnsupportedOperationException("The host has no world spawn");
  }
}
