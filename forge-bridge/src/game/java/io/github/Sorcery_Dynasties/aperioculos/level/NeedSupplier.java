package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ConditionReader;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ExposureReader;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.mirror.GameRay;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionMirror;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SightHooks;
import io.github.Sorcery_Dynasties.aperioculos.settings.Conditions;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** Supplies what the engine lacks for an operation. */
final class NeedSupplier {
  private final ServerLevel level;
  private final RequestBuffer request;
  private final BodyTable bodies;
  private final SectionMirror mirror;
  private final ExposureReader exposures = new ExposureReader();

  /** Hidden since the operation began, so the engine may have found a way through them loaded. */
  private final List<ChunkPos> hiddenChunks = new ArrayList<>();

  private Conditions conditions = Conditions.NONE;

  NeedSupplier(ServerLevel level, RequestBuffer request, BodyTable bodies, SectionMirror mirror) {
    this.level = level;
    this.request = request;
    this.bodies = bodies;
    this.mirror = mirror;
  }

  void configure(Conditions changed) {
    conditions = changed;
  }

  void operationBegins() {
    hiddenChunks.clear();
  }

  void chunkHidden(int x, int z) {
    hiddenChunks.add(new ChunkPos(x, z));
  }

  /** Answers the needs in a reply, which is then rewound. Returns whether there were any. */
  boolean serve(ReplyCursor reply) {
    ByteBuffer b = reply.buffer();
    boolean waits = true;
    while (waits && reply.next()) {
      int at = reply.at();
      switch (reply.tag()) {
        case Wire.Released.TAG ->
            mirror.forget(
                Wire.Released.atX(b, at), Wire.Released.atY(b, at), Wire.Released.atZ(b, at));
        case Wire.NeedSection.TAG ->
            mirror.send(
                Wire.NeedSection.atX(b, at),
                Wire.NeedSection.atY(b, at),
                Wire.NeedSection.atZ(b, at));
        case Wire.NeedBlockState.TAG ->
            BlockShapes.describe(
                Wire.NeedBlockState.id(b, at),
                Wire.NeedBlockState.withIdentity(b, at) != 0,
                request);
        case Wire.NeedShape.TAG -> appendShape(b, at);
        case Wire.NeedExposure.TAG -> appendExposure(Wire.NeedExposure.slot(b, at));
        case Wire.NeedVisibility.TAG ->
            appendVisibility(
                Wire.NeedVisibility.observer(b, at), Wire.NeedVisibility.target(b, at));
        case Wire.NeedGameRay.TAG -> appendGameRay(b, at);
        case Wire.NeedSightHooks.TAG ->
            appendSightHooks(
                Wire.NeedSightHooks.observer(b, at), Wire.NeedSightHooks.target(b, at));
        default -> waits = false;
      }
    }
    reply.rewind();
    return waits;
  }

  void appendExposure(int slot) {
    LivingEntity target = bodies.entity(slot);
    if (target == null) {
      return;
    }
    int feetLight = exposures.feetLight(target);
    int eyeLight = exposures.eyeLight(target);
    double visibility = bodies.visibilityAttribute(slot);
    BitSet met = ConditionReader.read(conditions.forSightTarget(), level, target);
    try {
      Wire.Exposure.append(
          request,
          slot,
          feetLight,
          eyeLight,
          ExposureReader.heldLight(target),
          target.isCurrentlyGlowing() ? 1 : 0,
          ExposureReader.stance(target),
          visibility);
    } catch (Throwable thrown) {
      ExposureReader.reportUnreadable(thrown, target);
      Wire.Exposure.append(
          request, slot, feetLight, eyeLight, 0, 0, Wire.Codes.STANCE_UPRIGHT, visibility);
    }
    request.tail(met);
  }

  private void appendVisibility(int observer, int target) {
    Wire.Visibility.append(
        request,
        observer,
        target,
        ExposureReader.visibility(bodies.entity(target), bodies.entity(observer)));
  }

  private void appendSightHooks(int observer, int target) {
    LivingEntity looker = bodies.entity(observer);
    LivingEntity seen = bodies.entity(target);
    boolean hidden =
        mayCrossHiddenChunk(looker.position(), seen.position()) || SightHooks.hide(looker, seen);
    Wire.SightHooks.append(request, observer, target, hidden ? 1 : 0);
  }

  private void appendShape(ByteBuffer b, int at) {
    var cell =
        new BlockPos(
            Wire.NeedShape.cellX(b, at), Wire.NeedShape.cellY(b, at), Wire.NeedShape.cellZ(b, at));
    int observer = Wire.NeedShape.observer(b, at);
    List<AABB> boxes = BlockShapes.boxesAt(level, cell, bodies.entity(observer));
    Wire.Shape.append(request, cell.getX(), cell.getY(), cell.getZ(), observer);
    BlockShapes.appendBoxes(boxes, request);
  }

  /** The engine asks only once its own walk has found the way loaded. */
  private void appendGameRay(ByteBuffer b, int at) {
    int observer = Wire.NeedGameRay.observer(b, at);
    var from =
        new Vec3(
            Wire.NeedGameRay.fromX(b, at),
            Wire.NeedGameRay.fromY(b, at),
            Wire.NeedGameRay.fromZ(b, at));
    var to =
        new Vec3(
            Wire.NeedGameRay.toX(b, at), Wire.NeedGameRay.toY(b, at), Wire.NeedGameRay.toZ(b, at));
    int limit = Wire.NeedGameRay.limit(b, at);
    IntArrayList hits =
        mayCrossHiddenChunk(from, to)
            ? GameRay.blocked(level)
            : new GameRay(from, to, bodies.entity(observer)).hits(level, limit);
    Wire.GameRay.append(request, observer, from.x, from.y, from.z, to.x, to.y, to.z, limit);
    request.tail(hits);
  }

  /** The game's ray would load it. */
  private boolean mayCrossHiddenChunk(Vec3 from, Vec3 to) {
    for (int i = 0; i < hiddenChunks.size(); i++) {
      if (spans(from.x, to.x, hiddenChunks.get(i).x)
          && spans(from.z, to.z, hiddenChunks.get(i).z)) {
        return true;
      }
    }
    return false;
  }

  private static boolean spans(double from, double to, int chunk) {
    return Mth.floor(Math.min(from, to)) >> 4 <= chunk
        && chunk <= Mth.floor(Math.max(from, to)) >> 4;
  }
}
