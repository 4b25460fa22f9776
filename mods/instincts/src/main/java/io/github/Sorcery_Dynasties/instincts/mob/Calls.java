package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import io.github.Sorcery_Dynasties.instincts.decision.Point;
import java.util.IdentityHashMap;
import java.util.Map;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/** Calls between allies. A call is a noise like any other, so walls and wool muffle it. */
final class Calls {
  static final ResourceLocation SOUND = new ResourceLocation("aperioculos_instincts", "call");

  /** A call from within this share of its range has reached much the same ears as one's own. */
  private static final double NEIGHBOUR_SHARE = 1 / 3.0;

  private record Call(Mind caller, LivingEntity enemy, Point place) {}

  private final Minds minds;

  /** Those of this tick and the last, which are still on their way. */
  private Map<Entity, Call> made = new IdentityHashMap<>();

  private Map<Entity, Call> madeBefore = new IdentityHashMap<>();

  Calls(Minds minds) {
    this.minds = minds;
  }

  void tick() {
    Map<Entity, Call> spent = madeBefore;
    madeBefore = made;
    made = spent;
    made.clear();
  }

  void call(Mind caller, LivingEntity enemy, Point place) {
    Settings.Calls rules = minds.settings().calls();
    Mob mob = caller.mob();
    long now = mob.level().getGameTime();
    // One voice in a tick: the rest of a horde then hears that it need not shout.
    if (rules.range() > 0
        && caller.voice().mayCall(now, rules.relays())
        && made.values().stream().noneMatch(call -> call.enemy() == enemy)) {
      caller.voice().keepQuiet(now, rules.intervalTicks());
      made.put(mob, new Call(caller, enemy, place));
      AperiOculosAPI.reportNoise(mob.level(), mob.getEyePosition(), SOUND, rules.range(), mob);
      mob.playAmbientSound();
    }
  }

  void hear(Mob listener, VibrationPerceivedEvent heard) {
    Entity source = heard.getSourceEntity();
    Call call = made.getOrDefault(source, madeBefore.get(source));
    if (call == null || !minds.kinds().areAllies(listener, call.caller().mob())) {
      return;
    }
    Mind mind = minds.equip(listener);
    if (mind == null) {
      return;
    }
    Settings.Calls rules = minds.settings().calls();
    if (heard.getPathLength() <= rules.range() * NEIGHBOUR_SHARE) {
      mind.voice().keepQuiet(listener.level().getGameTime(), rules.intervalTicks());
    }
    if (Targets.of(listener) == null && Hostility.isHostile(listener, call.enemy())) {
      mind.answer(call.caller(), call.enemy(), call.place());
    }
  }
}
