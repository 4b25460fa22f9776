package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.instincts.decision.Boredom;
import io.github.Sorcery_Dynasties.instincts.decision.Habits;
import io.github.Sorcery_Dynasties.instincts.decision.Investigation;
import io.github.Sorcery_Dynasties.instincts.decision.Lead;
import io.github.Sorcery_Dynasties.instincts.decision.Point;
import io.github.Sorcery_Dynasties.instincts.decision.Pursuit;
import io.github.Sorcery_Dynasties.instincts.decision.Voice;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.hoglin.Hoglin;

/** One mob's instincts: whom it fights or looks for, and the investigation that it is on. */
final class Mind {
  /**
   * An investigation is dropped when the mob has been kept from it, or not ticked, for this long.
   */
  private static final int MAX_INTERRUPTED_TICKS = 200;

  private final Mob mob;
  private final Minds minds;
  private final Walker walker;
  private final MobBody body;
  private final Descent descent;
  private final Suspicions suspicions;
  private final Boredom boredom = new Boredom();
  private final Voice voice = new Voice();

  /** Whom the mob's own AI has chosen to fight. A target that another mod has set is never here. */
  @Nullable private LivingEntity foe;

  @Nullable private Pursuit pursuit;
  @Nullable private Investigation investigation;

  /** Whom it searches for. */
  @Nullable private UUID enemy;

  /** It has fought or been hurt by that enemy, and so attacks him on sight. */
  private boolean hasGrudge;

  private boolean hasNews;
  private long steeredAt;

  Mind(Mob mob, Minds minds) {
    this.mob = mob;
    this.minds = minds;
    walker = new Walker(mob, minds.paths());
    body = new MobBody(mob, walker, minds);
    descent = new Descent(mob);
    suspicions = new Suspicions(mob);
  }

  Mob mob() {
    return mob;
  }

  Voice voice() {
    return voice;
  }

  boolean needsControl() {
    return investigation != null || descent.isAloft();
  }

  @Nullable
  UUID enemy() {
    return enemy;
  }

  /** See {@link Investigation#patience}. Only while it has an enemy. */
  double patience() {
    return investigation.patience();
  }

  boolean fights(LivingEntity other) {
    return other == foe;
  }

  boolean searchesFor(LivingEntity other) {
    return other.getUUID().equals(enemy);
  }

  boolean tolerates(LivingEntity other) {
    return suspicions.tolerates(other);
  }

  /** Polled by its goal, as no event tells of a target that a hoglin is handed. */
  void noticeUnannouncedTarget() {
    if (foe == null && mob instanceof Hoglin && Targets.of(mob) != null) {
      minds.wake(this);
    }
  }

  /** Its blackboard has changed. */
  void notifyOfNews() {
    hasNews = true;
    minds.wake(this);
  }

  void hear(Lead noise) {
    if (Targets.of(mob) == null
        && (enemy != null || !Hostility.isPeaceableNow(mob))
        && !isBoredBy(noise)) {
      follow(noise);
    }
  }

  void answer(Mind caller, LivingEntity named, Point place) {
    var call = new Lead(Lead.Kind.CALL, place);
    if (isBoredBy(call)) {
      return;
    }
    if (enemy == null) {
      voice.answer(caller.voice);
    }
    AperiOculosAPI.share(caller.mob, mob, named);
    suspicions.skipTo(now());
    search(named.getUUID(), call);
  }

  void resume(SavedSearch saved) {
    search(saved.enemy(), new Lead(Lead.Kind.LOST_TARGET, saved.place()));
  }

  void hurtBy(LivingEntity attacker, Point from) {
    descent.knockOff();
    voice.calm();
    minds.calls().call(this, attacker, from);
    LivingEntity target = Targets.of(mob);
    if (target == null) {
      suspicions.skipTo(now());
      search(attacker.getUUID(), new Lead(Lead.Kind.LOST_TARGET, from));
      hasGrudge = true;
    } else if (target == attacker && foe == attacker) {
      pursuit.saw(from, now());
    } else if (target == attacker && mob.getTarget() == null) {
      // Hoglins and zoglins strike back with no event.
      beginFight(attacker);
    }
  }

  /** Its own AI has picked a target. Returns whether it may have it. */
  boolean chooses(LivingEntity target) {
    // A zombie that is summoned to help is told where he is, and then has to find him.
    if (mob.isAddedToWorld() && !Targets.perceives(mob, target)) {
      return false;
    }
    beginFight(target);
    return true;
  }

  /** Its target is now one that instincts have no say over. */
  void standAside() {
    foe = null;
  }

  private void beginFight(LivingEntity target) {
    foe = target;
    Point place = Points.of(target.position());
    pursuit = pursuit == null ? new Pursuit(place, now()) : pursuit.next(place, now());
    Targets.keepAngry(mob, target);
    minds.wake(this);
  }

  /** Runs every few ticks while the mind is awake. Returns whether it must stay so. */
  boolean think() {
    LivingEntity target = minds.kinds().hasInstinctsNow(mob) ? decide() : giveUp();
    boolean isBusy = investigation != null || target != null && target == foe;
    if (!isBusy) {
      foe = null;
      voice.calm();
    }
    return isBusy;
  }

  /** Returns the mob's target afterwards. */
  @Nullable
  private LivingEntity decide() {
    LivingEntity target = Targets.of(mob);
    if (target == null) {
      lookOut();
    } else {
      endInvestigation();
      if (target != foe && Targets.isHerdsChoice(mob, target)) {
        beginFight(target);
      }
      if (target == foe) {
        fight();
      }
    }
    return Targets.of(mob);
  }

  @Nullable
  private LivingEntity giveUp() {
    endInvestigation();
    return null;
  }

  private void fight() {
    descent.watch();
    if (!AperiOculosAPI.isGated(mob, foe)) {
      standAside();
    } else if (!foe.isAlive() || !foe.canBeSeenAsEnemy()) {
      Targets.drop(mob);
    } else if (Targets.keepsTrackOf(mob, foe)) {
      pursuit.saw(Points.of(foe.position()), now());
      Targets.keepAngry(mob, foe);
      minds.calls().call(this, foe, Points.of(foe.position()));
    } else if (pursuit.isLost(now(), Targets.isInTheOpen(mob, foe))) {
      Targets.drop(mob);
      searchForFoe();
    }
  }

  private void searchForFoe() {
    suspicions.skipTo(now());
    search(foe.getUUID(), pursuit.lead(body));
    hasGrudge = true;
    foe = null;
  }

  private void lookOut() {
    if (foe != null && foe.isAlive() && !Targets.keepsTrackOf(mob, foe)) {
      // Its own goals have let go first, as at the end of their range.
      searchForFoe();
    }
    foe = null;
    if (enemy != null && ((ServerLevel) mob.level()).getEntity(enemy) instanceof LivingEntity him) {
      lookOutFor(him);
    }
    if (hasNews && Targets.of(mob) == null) {
      hasNews = false;
      KnownTarget news = suspicions.takeNews(now());
      if (news != null) {
        actOn(news);
      }
    }
    if (investigation != null && now() - steeredAt > MAX_INTERRUPTED_TICKS) {
      endInvestigation();
    }
  }

  private void lookOutFor(LivingEntity him) {
    if (!him.isAlive() || !him.canBeSeenAsEnemy()) {
      endInvestigation();
    } else if (hasGrudge && AperiOculosAPI.canSee(mob, him) && mob.hasLineOfSight(him)) {
      Targets.searchNow(mob, him);
      if (Targets.of(mob) == null && mob.canAttack(him)) {
        Targets.restore(mob, him);
        if (Targets.of(mob) == him) {
          // Once only: if its own AI lets go of him again, it has its reasons.
          endInvestigation();
          beginFight(him);
        }
      }
    }
  }

  private void actOn(KnownTarget news) {
    if (news.getAlertLevel() == AlertLevel.ALERTED && news.isInSight()) {
      Targets.searchNow(mob, news.getEntity());
    }
    var suspicion = new Lead(Lead.Kind.SUSPICION, Points.of(news.getLastKnownPosition()));
    if (Targets.of(mob) == null && !isBoredBy(suspicion)) {
      follow(suspicion);
    }
  }

  private boolean isBoredBy(Lead lead) {
    return boredom.ignores(lead, body.position(), now());
  }

  private void search(UUID wanted, Lead lead) {
    hasGrudge &= wanted.equals(enemy);
    enemy = wanted;
    follow(lead);
  }

  private void follow(Lead lead) {
    if (investigation == null) {
      Habits habits = minds.settings().habits();
      RandomGenerator random = new Random(mob.getUUID().getLeastSignificantBits() ^ now());
      investigation = new Investigation(lead, body, habits, minds.crowding(), random);
      steeredAt = now();
    } else {
      investigation.offer(lead);
    }
    if (enemy != null) {
      new SavedSearch(investigation.lead().place(), enemy).write(mob);
    }
    minds.wake(this);
  }

  private void endInvestigation() {
    if (enemy != null) {
      SavedSearch.erase(mob);
    }
    investigation = null;
    enemy = null;
    hasGrudge = false;
  }

  void takeControl() {
    walker.forgetEarlierWays();
    if (investigation != null) {
      investigation.resume();
    }
  }

  void steer() {
    descent.tick();
    if (investigation == null) {
      return;
    }
    steeredAt = now();
    walker.tick();
    investigation.tick();
    if (investigation.phase() == Investigation.Phase.OVER) {
      boredom.foundNothing(investigation.lead(), investigation.isOutOfReach(), now());
      endInvestigation();
    }
  }

  void yieldControl() {
    walker.halt();
  }

  private long now() {
    return mob.level().getGameTime();
  }
}
