//! The minds of a level's mobs, and when their memories run out.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::context::MindContext;
use super::single::Mind;
use super::{Memory, MemoryChange, Stimulus};
use crate::base::limits::MAX_MEMORIES_PER_MOB;
use crate::base::{Slot, Uuid, preload};
use crate::entity::{Entities, EntityRef, flags};
use crate::view::LevelView;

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
    changes: Vec<MemoryChange>,
    /// Slots that were vacated in this tick.
    vacated: Vec<Slot>,
}

impl Minds {
    #[inline]
    fn ensure_slot(&mut self, slot: Slot) -> usize {
        let index = slot as usize;
        if self.minds.len() <= index {
            self.minds.resize_with(index + 1, Mind::default);
            self.expiries.resize(index + 1, i64::MAX);
        }
        index
    }

    /// For a change that can't make a memory run out sooner, or that is followed by one that can.
    #[inline(always)]
    fn update<T>(
        &mut self,
        observer: EntityRef,
        now: u64,
        change: impl FnOnce(&mut Mind, &mut MindContext) -> T,
    ) -> T {
        let index = self.ensure_slot(observer.slot);
        let mut context = MindContext {
            observer: observer.slot,
            position: observer.body.position(),
            rates: &observer.traits.rates,
            now: now as i64,
            changes: &mut self.changes,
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
    pub fn preload(&self, pairs: impl Iterator<Item = (Slot, Uuid)> + Clone) {
        let minds =
            pairs.filter_map(|(slot, target)| Some((self.minds.get(slot as usize)?, target)));
        minds.clone().for_each(|(mind, _)| preload(mind.len()));
        minds.for_each(|(mind, target)| mind.preload(target));
    }

    fn check_expiry_soon(&mut self, index: usize) {
        (self.expiries[index], self.next_expiry) = (i64::MIN, i64::MIN);
    }

    /// A hit is reported at the end of the tick, which its victim may not have lived to see.
    pub fn take_changes(&mut self, entities: Entities) -> impl Iterator<Item = MemoryChange> {
        self.changes.drain(..).filter(move |change| {
            let observer = entities.get(change.observer);
            !observer.is_some_and(|mob| mob.body.has(flags::DEAD))
        })
    }

    #[inline]
    pub fn perceive(
        &mut self,
        observer: EntityRef,
        now: u64,
        stimuli: impl ExactSizeIterator<Item = Stimulus>,
    ) {
        if self.update(observer, now, |mind, context| {
            mind.perceive(context, stimuli)
        }) {
            self.note_expiry(observer);
        }
    }

    #[inline]
    pub fn perceive_one(&mut self, observer: EntityRef, now: u64, stimulus: Stimulus) {
        if self.update(observer, now, |mind, context| {
            mind.perceive_one(context, stimulus)
        }) {
            self.note_expiry(observer);
        }
    }

    /// Follows the sustained stimuli of each scan.
    pub fn finish_scan(&mut self, view: LevelView) {
        let LevelView {
            config,
            entities,
            now,
            ..
        } = view;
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
                self.finish_scan_of(view, slot as Slot, seconds);
            }
        }
        self.attackers.retain(|_, until| *until > now as i64);
    }

    #[inline]
    fn finish_scan_of(&mut self, view: LevelView, slot: Slot, seconds: f64) {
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

    /// Follows each attack, so that the attacker's death is not missed.
    pub fn note_attacker(&mut self, attacker: Uuid, now: u64, ticks: u32) {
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

    /// The first tick in which there may be a change to report. A past one means the next.
    pub fn next_due_tick(&self) -> u64 {
        match self.changes.is_empty() && self.vacated.is_empty() {
            true => self.next_expiry.max(0) as u64,
            false => 0,
        }
    }

    pub fn forget_expired(&mut self, view: LevelView) {
        let now = view.now as i64;
        if now < self.next_expiry {
            return;
        }
        let mut next_expiry = i64::MAX;
        for slot in 0..self.expiries.len() as Slot {
            if self.expiries[slot as usize] <= now
                && let Some(observer) = view.entities.get(slot)
            {
                self.update_and_note_expiry(observer, view.now, Mind::forget_expired);
            }
            next_expiry = next_expiry.min(self.expiries[slot as usize]);
        }
        self.next_expiry = next_expiry;
    }

    /// Of one target, or of all.
    pub fn forget(&mut self, observer: EntityRef, now: u64, target: Option<Uuid>) {
        self.update(observer, now, |mind, context| match target {
            Some(target) => mind.forget(context, target),
            None => mind.forget_all(context),
        });
    }

    pub fn memory_of(&self, slot: Slot, target: Uuid, now: u64) -> Option<Memory> {
        self.minds.get(slot as usize)?.memory_of(target, now as i64)
    }

    /// Each mob that remembers the target, with its memory.
    pub fn memories_of(&self, target: Uuid, now: u64) -> impl Iterator<Item = (Slot, Memory)> {
        let minds = (0..).zip(&self.minds);
        minds.filter_map(move |(slot, mind)| Some((slot, mind.memory_of(target, now as i64)?)))
    }

    pub fn all_memories(&self, now: u64) -> impl Iterator<Item = (Slot, Memory)> {
        let minds = (0..).zip(&self.minds);
        minds.flat_map(move |(slot, mind)| mind.recall(now as i64).map(move |known| (slot, known)))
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
        let index = self.ensure_slot(slot);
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
        self.changes
            .retain(|change| self.vacated.binary_search(&change.observer).is_err());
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
