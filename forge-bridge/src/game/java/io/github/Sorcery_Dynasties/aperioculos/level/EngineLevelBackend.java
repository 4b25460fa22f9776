package io.github.Sorcery_Dynasties.aperioculos.level;

import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineSession;
import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.mirror.ClipPath;
import io.github.Sorcery_Dynasties.aperioculos.mirror.GameRay;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionMirror;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executor;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/** Turns each question into an operation of the engine, and serves that until it is done. */
public final class EngineLevelBackend implements LevelBackend {
  /** Waking the worker costs about what a scan of so many entities does. */
  private static final int LEAST_WORK_FOR_WORKER = 128;

  private static final int ENTITIES_WORTH_A_SOUND = 16;

  private final ServerLevel level;
  private final Executor worker;
  private final EngineSession session = new EngineSession();
  private final RequestBuffer request = session.request();
  private final BodyTable bodies;
  private final SectionMirror mirror;
  private final SoundWriter soundWriter;
  private final NeedSupplier needs;
  private final PerceptReader perceptReader;
  private final TickReply tickReply;
  private final MemoryJournal journal = new MemoryJournal();
  private final boolean usesGameRay;
  private Settings settings;

  /** Before it, a tick without sounds or news of bodies has nothing to do. */
  private int nextDueTick;

  private int now;
  private boolean isTickSent;
  private boolean copiesMemories;

  public EngineLevelBackend(
      ServerLevel level, Settings settings, Platform platform, Executor worker) {
    this.worker = worker;
    this.level = level;
    this.settings = settings;
    usesGameRay = GameRay.seesMoreThanSections(level);
    int levelFlags =
        (usesGameRay ? Wire.BodyFlags.GAME_RAY : 0)
            | (ClipPath.IS_SIGHT_HOOKED ? Wire.BodyFlags.SIGHT_HOOKS : 0);
    bodies = new BodyTable(request, platform, levelFlags);
    mirror = new SectionMirror(level, request);
    soundWriter = new SoundWriter(request, bodies, platform);
    needs = new NeedSupplier(level, request, bodies, mirror);
    perceptReader = new PerceptReader(bodies);
    tickReply = new TickReply(level, bodies);
    applyConditions();
    Wire.Open.append(
        request,
        level.getMinSection(),
        level.getMaxSection() - 1,
        level.getServer().getTickCount());
    request.tail(settings.text());
  }

  @Override
  public void configure(Settings changed) {
    settings = changed;
    nextDueTick = 0;
    Wire.Configure.append(request);
    request.tail(changed.text());
    mirror.forgetAll();
    bodies.tagsChanged();
    soundWriter.tagsChanged();
    applyConditions();
  }

  private void applyConditions() {
    bodies.configure(settings.conditions());
    needs.configure(settings.conditions());
  }

  @Override
  public void beginTick(int tick, List<QueuedSound> sounds) {
    now = tick;
    needs.operationBegins();
    int scanTicks = settings.values().performance().visionScanRateTicks();
    boolean isScan = now % scanTicks == 0;
    mirror.tick();
    if (isScan) {
      mirror.audit(scanTicks);
      markPlayersDirty();
      bodies.pollConditions(level);
    }
    tickReply.expect(sounds);
    isTickSent = bodies.flush() || !sounds.isEmpty() || now >= nextDueTick;
    if (!isTickSent) {
      Wire.SkipTo.append(request, now);
      return;
    }
    mirror.flush();
    soundWriter.append(sounds);
    if (isScan) {
      // Every scan would ask for these, so this saves a round.
      List<ServerPlayer> players = level.players();
      for (int i = 0; i < players.size(); i++) {
        needs.appendExposure(bodies.slotOf(players.get(i)));
      }
    }
    copiesMemories = isScan && journal.isCopyDue(now);
    if (copiesMemories) {
      Wire.TickAndRecall.append(request, now);
    } else {
      Wire.Tick.append(request, now);
    }
    int work = ENTITIES_WORTH_A_SOUND * sounds.size() + (isScan ? bodies.count() : 0);
    mirror.requestSent();
    session.start(bodies.lend(), work >= LEAST_WORK_FOR_WORKER ? worker : null);
  }

  @Override
  public boolean finishTick() {
    boolean scanned = false;
    if (isTickSent) {
      ReplyCursor first = session.join();
      bodies.takeBack();
      ReplyCursor reply = serve(first);
      scanned = result(reply) != 0;
      tickReply.take(reply);
      journal.add(reply, now, copiesMemories, bodies);
    }
    bodies.endTick();
    return scanned;
  }

  @Override
  public void report(PerceptSink sink) {
    tickReply.report(sink);
  }

  @Override
  public boolean canSee(LivingEntity observer, LivingEntity target) {
    return askAbout(observer, target, Wire.CanSee::append) != 0;
  }

  @Override
  public double clarity(LivingEntity observer, LivingEntity target) {
    return Float.intBitsToFloat(askAbout(observer, target, Wire.Clarity::append));
  }

  @Override
  public List<LivingEntity> visibleTargets(LivingEntity observer) {
    int slot = bodies.readLive(observer, BodyTable.SPARE_FOR_OBSERVER);
    markPlayersDirty();
    flush();
    Wire.VisibleTargets.append(request, slot);
    return perceptReader.readTargets(run());
  }

  @Override
  public int line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    if (usesGameRay) {
      return Wire.Codes.LINE_UNSURE;
    }
    int line =
        mirror.isCurrent()
            ? session.line(fromX, fromY, fromZ, toX, toY, toZ)
            : Wire.Codes.LINE_UNMIRRORED;
    if (line != Wire.Codes.LINE_UNMIRRORED) {
      return line;
    }
    mirror.flush();
    Wire.Line.append(request, fromX, fromY, fromZ, toX, toY, toZ);
    return result(run());
  }

  /** For benchmarks: many lines at once, by what is mirrored. See {@code Native.lines}. */
  public int lines(ByteBuffer ends, ByteBuffer codes) {
    return session.lines(ends, codes);
  }

  @Nullable
  @Override
  public List<Memory> recall(LivingEntity observer) {
    int slot = bodies.slotOf(observer);
    if (slot == Wire.Codes.NO_SLOT) {
      return null;
    }
    flush();
    Wire.Recall.append(request, slot);
    return perceptReader.readMemories(run());
  }

  @Override
  public boolean storeMemories(Mob mob) {
    List<Memory> memories = recall(mob);
    if (memories == null) {
      return false;
    }
    journal.drop(bodies.slotOf(mob));
    if (!memories.isEmpty() || StoredMemories.of(mob) != null) {
      StoredMemories.getOrCreate(mob, level).replace(memories);
    }
    return true;
  }

  @Override
  public void storeLastKnown(LivingEntity mob) {
    journal.applyTo(mob, bodies.slotOf(mob), level);
  }

  @Override
  public Knowledge knowledge(LivingEntity observer) {
    if (!isPlaced(observer)) {
      return Knowledge.NONE;
    }
    flush();
    Wire.RecallWithSounds.append(request, bodies.slotOf(observer));
    return perceptReader.readKnowledge(run(), soundWriter);
  }

  @Override
  public List<ObserverMemory> observers(UUID target) {
    flush();
    Wire.Observers.append(
        request, target.getMostSignificantBits(), target.getLeastSignificantBits());
    return perceptReader.readObservers(run());
  }

  /** The slots in which reports speak of entities. */
  public BodyTable bodies() {
    return bodies;
  }

  /** Starts on a question of the command, for {@link #resumeReport} to answer. */
  public void requestReport(Object question) {
    byte[] json = Json.bytes(question);
    flush();
    Wire.ReportRequest.append(request);
    request.tail(json);
  }

  /** {@code facts} are those that the last answer wanted. */
  public <T> T resumeReport(Object facts, Class<T> answer) {
    byte[] json = Json.bytes(facts);
    Wire.Report.append(request);
    request.tail(json);
    return json(run(), answer);
  }

  @Override
  public JsonObject stats() {
    flush();
    Wire.Stats.append(request);
    return json(run(), JsonObject.class);
  }

  @Override
  public boolean hasTooManyKinds() {
    return bodies.hasManyUnusedKinds();
  }

  @Override
  public boolean hasNoEntities() {
    return bodies.count() == 0;
  }

  @Override
  public boolean hasNoBlocks() {
    return mirror.isEmpty();
  }

  @Override
  public void entered(LivingEntity entity) {
    if (!isPlaced(entity)) {
      journal.drop(bodies.add(entity));
    }
  }

  @Override
  public void left(LivingEntity entity) {
    bodies.remove(entity);
  }

  @Override
  public void hurt(Mob victim, LivingEntity attacker) {
    if (isPlaced(victim)) {
      appendPair(victim, attacker, Wire.Hurt::append);
      sendRecords();
    }
  }

  @Override
  public void stimulate(
      LivingEntity observer,
      LivingEntity target,
      ResourceLocation sense,
      double gain,
      Vec3 position) {
    if (isPlaced(observer)) {
      int targetSlot = bodies.readLive(target, BodyTable.SPARE_FOR_TARGET);
      flush();
      Wire.Stimulus.append(
          request, bodies.slotOf(observer), targetSlot, gain, position.x, position.y, position.z);
      MemoryRecords.appendSense(sense, request);
      sendRecords();
    }
  }

  @Override
  public void share(LivingEntity teller, LivingEntity hearer, LivingEntity target) {
    if (isPlaced(teller) && isPlaced(hearer)) {
      int targetSlot = bodies.readLive(target, BodyTable.SPARE_FOR_TARGET);
      flush();
      Wire.Share.append(request, bodies.slotOf(teller), bodies.slotOf(hearer), targetSlot);
      sendRecords();
    }
  }

  @Override
  public void forget(LivingEntity observer, @Nullable UUID target) {
    if (!isPlaced(observer)) {
      return;
    }
    flush();
    int slot = bodies.slotOf(observer);
    if (target == null) {
      Wire.ForgetAll.append(request, slot);
    } else {
      Wire.Forget.append(
          request, slot, target.getMostSignificantBits(), target.getLeastSignificantBits());
    }
    sendRecords();
  }

  @Override
  public void died(UUID entity) {
    nextDueTick = 0;
    Wire.Died.append(request, entity.getMostSignificantBits(), entity.getLeastSignificantBits());
  }

  @Override
  public void chunkHidden(int x, int z) {
    mirror.dropChunk(x, z);
    needs.chunkHidden(x, z);
  }

  @Override
  public void close() {
    session.close();
    bodies.removeAll(
        entity -> {
          storeLastKnown(entity);
          StoredMemories.leaveEngine(entity);
        });
    mirror.forgetAll();
  }

  /** No hook tells of a change of game mode. */
  private void markPlayersDirty() {
    List<ServerPlayer> players = level.players();
    for (int i = 0; i < players.size(); i++) {
      BodyTable.markDirty(players.get(i), BodyTable.STATE);
    }
  }

  private boolean isPlaced(LivingEntity entity) {
    return bodies.slotOf(entity) != Wire.Codes.NO_SLOT;
  }

  private interface PairRecord {
    void append(RequestBuffer request, int observer, int target);
  }

  private int askAbout(LivingEntity observer, LivingEntity target, PairRecord question) {
    appendPair(observer, target, question);
    return result(run());
  }

  private void appendPair(LivingEntity observer, LivingEntity target, PairRecord record) {
    int observerSlot = bodies.readLive(observer, BodyTable.SPARE_FOR_OBSERVER);
    int targetSlot =
        observer == target ? observerSlot : bodies.readLive(target, BodyTable.SPARE_FOR_TARGET);
    flush();
    record.append(request, observerSlot, targetSlot);
  }

  /** Has the engine apply them now, while the bodies are as they were. */
  private void sendRecords() {
    Wire.Flush.append(request);
    run();
  }

  private void flush() {
    bodies.flush();
    mirror.flush();
  }

  /** Runs the operation that ends the frame. Returns the last reply, at its first record. */
  private ReplyCursor run() {
    needs.operationBegins();
    return serve(exchange());
  }

  private ReplyCursor serve(ReplyCursor first) {
    ReplyCursor reply = first;
    while (needs.serve(reply)) {
      Wire.Resume.append(request);
      reply = exchange();
    }
    nextDueTick = Wire.Done.nextDueTick(reply.buffer(), reply.last());
    reply.rewind();
    return reply;
  }

  private ReplyCursor exchange() {
    mirror.requestSent();
    return session.exchange(bodies.records());
  }

  private static int result(ReplyCursor reply) {
    return Wire.Done.result(reply.buffer(), reply.last());
  }

  private static <T> T json(ReplyCursor reply, Class<T> type) {
    reply.last();
    return Json.parse(reply.tail(Wire.Done.SIZE), type);
  }
}
