//! The minds of a level's mobs: which stimulus reaches whom, and when memories run out.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::single::{Mind, MindContext, Stimulus};
use super::{Memory, Sense, Touches};
use crate::entity::{Entities, EntityRef};
use crate::limits::MAX_MEMORIES_PER_MOB;
use crate::preload::preload;
use crate::sight::{Bearing, LevelView, Sighting};
use crate::{Body, Percept, Slot, Sound, Uuid, flags};

const TICKS_PER_SECOND: f64 = 20.0;
/// The minds that a scan loads together.
const MINDS_PER_BATCH: usize = 128;

#[derive(Default)]
pub(crate) struct Minds {
    minds: Vec<Mind>,
    /// By slot, a tick at or before which each mind's next memory runs out.
    expiries: Vec<i64>,
    next_expiry: i64,
    /// Who may be marked as an attacker, and until when; spares most deaths a search.
    attackers: FxHashMap<Uuid, i64>,
    /// Changes that have not been handed to the host yet.
    percepts: Vec<Percept>,
    /// Slots that were vacated in this tick.
    vacated: Vec<Slot>,
}

#[inline]
fn stimulus(slot: Slot, body: &Body, sense: Sense) -> Stimulus {
    Stimulus {
        target: body.uuid,
        slot,
        is_player: body.has(flags::PLAYER),
        position: body.position(),
        sense,
    }
}

/// Mobs walk to what they remember, so it has to be somewhere.
fn can_be_remembered(target: EntityRef) -> bool {
    !target.body.has(flags::UNREAL) && target.body.position().is_finite()
}

/// Those whom a sound gives away to a listener that watches their kind.
#[inline]
fn watched_suspects<'a>(
    view: LevelView<'a>,
    listener: Slot,
    sound: &Sound,
) -> impl Iterator<Item = (EntityRef<'a>, Stimulus)> + Clone + use<'a> {
    let (entities, position) = (view.entities, sound.position);
    let observer = entities
        .get(listener)
        .filter(|_| view.config.awareness.enabled);
    sound.suspects(entities.bodies).filter_map(move |suspect| {
        let observer = observer.filter(|observer| observer.perceives())?;
        if !observer.watches(suspect.kind?) {
            return None;
        }
        // One who has left the level has no body, and is still suspected.
        let body = entities.bodies.get(suspect.slot as usize);
        let has = |flag: u32| body.is_some_and(|body| body.has(flag));
        let is_own = suspect.slot == listener
            || body.is_some() && entities.ride_together(listener, suspect.slot);
        let stimulus = Stimulus {
            target: suspect.uuid,
            slot: suspect.slot,
            is_player: has(flags::PLAYER),
            position,
            sense: Sense::Hearing,
        };
        (!is_own && !has(flags::UNREAL)).then_some((observer, stimulus))
    })
}

impl Minds {
    #[inline]
    fn make_slot(&mut self, slot: Slot) -> usize {
        let index = slot as usize;
        if self.minds.len() <= index {
            self.minds.resize_with(index + 1, Mind::default);
            self.expiries.resize(index + 1, i64::MAX);
        }
        index
    }

    /// For a change that can't make a memory run out sooner, or that is followed by one that can.
    #[inline]
    fn update<T>(
        &mut self,
        observer: EntityRef,
        now: u64,
        change: impl FnOnce(&mut Mind, &mut MindContext) -> T,
    ) -> T {
        let index = self.make_slot(observer.slot);
        let mut context = MindContext {
            observer: observer.slot,
            position: observer.body.position(),
            rates: &observer.traits.rates,
            now: now as i64,
            percepts: &mut self.percepts,
        };
        change(&mut self.minds[index], &mut context)
    }

    #[inline]
    fn update_and_note_expiry(
        &mut self,
        observer: EntityRef,
        now: u64,
        change: impl FnOnce(&mut Mind, &mut MindContext),
    ) {
        self.update(observer, now, change);
        self.note_expiry(observer);
    }

    #[inline]
    fn note_expiry(&mut self, observer: EntityRef) {
        let index = observer.slot as usize;
        self.expiries[index] = self.minds[index].next_expiry(&observer.traits.rates);
        self.next_expiry = self.next_expiry.min(self.expiries[index]);
    }

    /// Loads what these observers know of these targets: see [`preload`].
    fn preload(&self, pairs: impl Iterator<Item = (Slot, Uuid)> + Clone) {
        let minds =
            pairs.filter_map(|(slot, target)| Some((self.minds.get(slot as usize)?, target)));
        minds.clone().for_each(|(mind, _)| preload(mind.len()));
        minds.for_each(|(mind, target)| mind.preload(target));
    }

    fn check_expiry_soon(&mut self, index: usize) {
        (self.expiries[index], self.next_expiry) = (i64::MIN, i64::MIN);
    }

    /// A hit is reported at the end of the tick, which its victim may not have lived to see.
    pub fn take_changes(&mut self, entities: Entities, percepts: &mut Vec<Percept>) {
        let is_dead = |slot| {
            entities
                .get(slot)
                .is_some_and(|mob| mob.body.has(flags::DEAD))
        };
        percepts.extend(self.percepts.drain(..).filter(
            |percept| !matches!(*percept, Percept::Changed { observer, .. } if is_dead(observer)),
        ));
    }

    pub fn apply_scan<'a>(
        &mut self,
        view: LevelView,
        by_observer: impl Iterator<Item = &'a [Sighting]> + Clone,
    ) {
        let LevelView {
            config,
            entities,
            now,
            ..
        } = view;
        let by_observer = by_observer.filter(|_| config.awareness.enabled);
        let body = |slot: Slot| &entities.bodies[slot as usize];
        let sightings = by_observer.clone().flatten();
        self.preload(sightings.map(|seen| (seen.observer, body(seen.target).uuid)));
        for sightings in by_observer {
            if let Some(observer) = entities.get(sightings[0].observer) {
                let stimuli = sightings.iter().map(|seen| {
                    (
                        stimulus(seen.target, body(seen.target), Sense::Sight),
                        seen.clarity,
                    )
                });
                self.update(observer, now, |mind, context| mind.see(context, stimuli));
            }
        }
        let seconds = f64::from(config.performance.vision_scan_rate_ticks) / TICKS_PER_SECOND;
        for first in (0..self.minds.len()).step_by(MINDS_PER_BATCH) {
            let (mut busy, mut count) = ([0; MINDS_PER_BATCH], 0);
            for (slot, mind) in (first..).zip(self.minds[first..].iter().take(MINDS_PER_BATCH)) {
                busy[count] = slot;
                count += usize::from(mind.len() > 0);
            }
            for &slot in &busy[..count] {
                self.minds[slot].preload_all();
                preload(entities.bodies.get(slot).map(|body| body.flags));
            }
            for &slot in &busy[..count] {
                self.finish_scan(view, slot as Slot, seconds);
            }
        }
        self.attackers.retain(|_, until| *until > now as i64);
    }

    #[inline]
    fn finish_scan(&mut self, view: LevelView, slot: Slot, seconds: f64) {
        let entity = view.entities.get(slot);
        match entity.filter(|observer| !observer.body.has(flags::DEAD)) {
            Some(observer) if view.config.awareness.enabled && observer.perceives() => {
                self.update_and_note_expiry(observer, view.now, |mind, context| {
                    mind.finish_scan(context, seconds)
                });
            }
            Some(observer) => self.update_and_note_expiry(observer, view.now, Mind::forget_all),
            None => self.clear(slot),
        }
    }

    pub fn hear<'a>(
        &mut self,
        view: LevelView,
        hearings: impl Iterator<Item = (Slot, &'a Sound)> + Clone,
    ) {
        let rules = &view.config.awareness;
        let suspects =
            hearings.flat_map(|(listener, sound)| watched_suspects(view, listener, sound));
        self.preload(
            suspects
                .clone()
                .map(|(observer, stimulus)| (observer.slot, stimulus.target)),
        );
        for (observer, stimulus) in suspects {
            let is_new = self.update(observer, view.now, |mind, context| {
                mind.hear(context, stimulus, rules.sound_gain)
            });
            if is_new {
                self.note_expiry(observer);
            }
        }
    }

    pub fn feel(&mut self, view: LevelView, touches: &Touches) {
        let (entities, gain) = (view.entities, view.config.awareness.touch_gain);
        for touches in touches.by_observer() {
            if let Some(observer) = entities.get(touches[0].0) {
                let stimuli = touches.iter().map(|&(_, target)| {
                    (
                        stimulus(target, &entities.bodies[target as usize], Sense::Touch),
                        gain,
                    )
                });
                self.update_and_note_expiry(observer, view.now, |mind, context| {
                    mind.feel(context, stimuli)
                });
            }
        }
    }

    pub fn hurt(&mut self, victim: EntityRef, attacker: EntityRef, now: u64) {
        if !victim.perceives()
            || !victim.traits.damage
            || victim.slot == attacker.slot
            || !can_be_remembered(attacker)
        {
            return;
        }
        // The direction alone decides, however far away an archer is.
        let facing = Bearing::new(victim, attacker.body.eyes(), 0.0)
            .clarity(victim, 1.0)
            .is_some();
        let blind_side = !(facing && victim.traits.sight);
        self.update_and_note_expiry(victim, now, |mind, context| {
            mind.record_hit(
                context,
                stimulus(attacker.slot, attacker.body, Sense::Damage),
                blind_side,
            )
        });
        self.note_attacker(
            attacker.body.uuid,
            now,
            victim.traits.rates.attacker_memory_ticks,
        );
    }

    fn note_attacker(&mut self, attacker: Uuid, now: u64, ticks: u32) {
        let until = self.attackers.entry(attacker).or_default();
        *until = (now as i64 + i64::from(ticks)).max(*until);
    }

    pub fn died(&mut self, entity: Uuid, now: u64) {
        if self.attackers.remove(&entity).is_some() {
            for index in 0..self.minds.len() {
                if self.minds[index].clear_attacker(entity, now as i64) {
                    self.check_expiry_soon(index);
                }
            }
        }
    }

    pub fn forget_expired(&mut self, view: LevelView) {
        let now = view.now as i64;
        if now < self.next_expiry {
            return;
        }
        for slot in 0..self.minds.len() as Slot {
            if self.expiries[slot as usize] <= now
                && let Some(observer) = view.entities.get(slot)
            {
                self.update_and_note_expiry(observer, view.now, Mind::forget_expired);
            }
        }
        self.next_expiry = self.expiries.iter().copied().min().unwrap_or(i64::MAX);
    }

    pub fn targets_of(&self, slot: Slot) -> ArrayVec<Uuid, MAX_MEMORIES_PER_MOB> {
        let mind = self.minds.get(slot as usize);
        mind.map(Mind::targets).unwrap_or_default()
    }

    /// The most pressing first: by awareness, then attackers, then the freshest.
    pub fn recall(&self, slot: Slot, now: u64) -> Vec<Memory> {
        let mut memories: Vec<_> = self
            .minds
            .get(slot as usize)
            .into_iter()
            .flat_map(|mind| mind.recall(now as i64))
            .collect();
        let rest = |memory: &Memory| (memory.attacker_ticks_left == 0, memory.age);
        memories.sort_by(|a, b| {
            b.awareness
                .total_cmp(&a.awareness)
                .then(rest(a).cmp(&rest(b)))
        });
        memories
    }

    pub fn restore(&mut self, slot: Slot, memory: Memory, now: u64) {
        let index = self.make_slot(slot);
        self.minds[index].restore(memory, now as i64);
        self.check_expiry_soon(index);
        if memory.attacker_ticks_left > 0 {
            self.note_attacker(memory.target, now, memory.attacker_ticks_left);
        }
    }

    pub fn remove(&mut self, slot: Slot) {
        self.clear(slot);
        self.vacated.push(slot);
    }

    /// A hit can be reported after its victim's removal. Neither the host nor the slot's next
    /// holder may learn of it.
    pub fn sweep_vacated(&mut self, entities: Entities) {
        if self.vacated.is_empty() {
            return;
        }
        self.vacated.retain(|&slot| !entities.is_placed(slot));
        self.vacated.sort_unstable();
        self.percepts.retain(|percept| {
            !matches!(percept, Percept::Changed { observer, .. } if self.vacated.binary_search(observer).is_ok())
        });
        while let Some(slot) = self.vacated.pop() {
            self.clear(slot);
        }
    }

    fn clear(&mut self, slot: Slot) {
        if let Some(mind) = self.minds.get_mut(slot as usize) {
            (*mind, self.expiries[slot as usize]) = (Mind::default(), i64::MAX);
        }
    }

    pub fn memory_count(&self) -> usize {
        self.minds.iter().map(Mind::len).sum()
    }
}
