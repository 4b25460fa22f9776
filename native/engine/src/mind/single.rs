//! One mob's memories.

use arrayvec::ArrayVec;

use super::context::MindContext;
use super::stored::StoredMemory;
use super::{AlertLevel, Memory, Stimulus, eviction};
use crate::base::Uuid;
use crate::base::limits::MAX_MEMORIES_PER_MOB;
use crate::entity::AwarenessRates;

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Mind {
    memories: Vec<StoredMemory>,
    /// For each memory a byte of its target's UUID, so that finding one reads no other.
    tags: [u8; MAX_MEMORIES_PER_MOB],
}

#[inline]
fn tag_of([high, low]: Uuid) -> u8 {
    (high ^ low) as u8
}

impl Mind {
    pub fn len(&self) -> usize {
        self.memories.len()
    }

    /// The memories that may be of the target.
    #[inline]
    fn with_tag_of(&self, target: Uuid) -> impl Iterator<Item = (usize, &StoredMemory)> {
        let (tag, memories) = (tag_of(target), self.memories.iter().enumerate());
        let tagged = memories
            .zip(&self.tags)
            .filter(move |(_, other)| **other == tag);
        tagged.map(|(stored, _)| stored)
    }

    #[inline]
    fn find(&self, target: Uuid) -> Option<usize> {
        let found = self
            .with_tag_of(target)
            .find(|(_, stored)| stored.target == target);
        found.map(|(index, _)| index)
    }

    #[inline]
    pub fn preload(&self, target: Uuid) {
        self.with_tag_of(target)
            .next()
            .inspect(|(_, stored)| stored.preload());
    }

    #[inline]
    pub fn preload_all(&self) {
        self.memories.iter().for_each(StoredMemory::preload);
    }

    fn push(&mut self, stored: StoredMemory) {
        self.tags[self.memories.len()] = tag_of(stored.target);
        self.memories.push(stored);
    }

    fn retag(&mut self) {
        for (tag, stored) in self.tags.iter_mut().zip(&self.memories) {
            *tag = tag_of(stored.target);
        }
    }

    /// Returns false when the mind is full of things that matter more.
    #[inline(always)]
    fn record(
        &mut self,
        known: Option<usize>,
        context: &mut MindContext,
        stimulus: Stimulus,
    ) -> bool {
        let Some(index) = known.or_else(|| self.add(context, stimulus)) else {
            return false;
        };
        let stored = &mut self.memories[index];
        stored.is_player = stimulus.is_player;
        let perceived_at = context.now - i64::from(stimulus.age);
        if stimulus.is_exact || !(stored.in_sight || stored.perceived_at >= perceived_at) {
            (stored.slot_hint, stored.position) = (stimulus.slot, stimulus.position);
            (stored.sense, stored.perceived_at) = (stimulus.sense, perceived_at);
        }
        context.apply(stored, stimulus.gain);
        true
    }

    #[cold]
    fn add(&mut self, context: &mut MindContext, stimulus: Stimulus) -> Option<usize> {
        if self.memories.len() >= MAX_MEMORIES_PER_MOB {
            let index = eviction::memory_to_evict(&self.memories, context, &stimulus)?;
            context.forget(&mut self.memories.remove(index));
            self.retag();
        }
        let memory = Memory {
            target: stimulus.target,
            slot_hint: stimulus.slot,
            awareness: 0.0,
            level: AlertLevel::Unaware,
            in_sight: false,
            position: stimulus.position,
            sense: stimulus.sense,
            age: stimulus.age,
            attacker_ticks_left: 0,
        };
        // Most mobs know one or two targets.
        self.memories.reserve_exact(1);
        self.push(StoredMemory::new(memory, context.now));
        Some(self.memories.len() - 1)
    }

    /// Returns whether the target was new to it. Otherwise no memory now runs out sooner.
    #[inline]
    pub fn perceive_one(&mut self, context: &mut MindContext, stimulus: Stimulus) -> bool {
        let known = self.find(stimulus.target);
        self.record(known, context, stimulus);
        known.is_none()
    }

    /// Returns whether some target was new to it. Otherwise no memory now runs out sooner.
    ///
    /// Where one sense brings more than there is room for, who gets in must not depend on the order
    /// in which they come. So known targets are renewed first, and then newcomers go by precedence.
    #[inline]
    pub fn perceive(
        &mut self,
        context: &mut MindContext,
        stimuli: impl ExactSizeIterator<Item = Stimulus>,
    ) -> bool {
        let may_compete = stimuli.len() > 1 && self.len() + stimuli.len() > MAX_MEMORIES_PER_MOB;
        let (mut newcomers, mut any_is_new) = (Vec::new(), false);
        for stimulus in stimuli {
            let known = self.find(stimulus.target);
            any_is_new |= known.is_none();
            if known.is_none() && may_compete {
                newcomers.push(stimulus);
            } else {
                self.record(known, context, stimulus);
            }
        }
        if !newcomers.is_empty() {
            self.add_by_precedence(context, newcomers);
        }
        any_is_new
    }

    #[cold]
    fn add_by_precedence(&mut self, context: &mut MindContext, mut newcomers: Vec<Stimulus>) {
        newcomers.sort_unstable_by_key(|stimulus| eviction::precedence(context, stimulus));
        // Once one is refused, so are all later ones of its sort.
        for alike in newcomers.chunk_by(|a, b| a.is_player == b.is_player) {
            for &stimulus in alike {
                if !self.record(self.find(stimulus.target), context, stimulus) {
                    break;
                }
            }
        }
    }

    /// Applies the sustained gains of a scan, and lets the other memories fade.
    pub fn finish_scan(&mut self, context: &mut MindContext, seconds: f64) {
        for stored in &mut self.memories {
            context.finish_scan(stored, seconds);
        }
    }

    /// Returns whether the target counted as an attacker.
    pub fn clear_attacker(&mut self, target: Uuid, now: i64) -> bool {
        let marked = self
            .memories
            .iter_mut()
            .find(|stored| stored.target == target && stored.attacker_until > now);
        marked.map(|stored| stored.attacker_until = now).is_some()
    }

    pub fn forget_expired(&mut self, context: &mut MindContext) {
        self.memories.retain_mut(|stored| {
            let expired = stored.expiry(context.rates) <= context.now;
            if expired {
                context.forget(stored);
            }
            !expired
        });
        self.retag();
    }

    pub fn forget(&mut self, context: &mut MindContext, target: Uuid) {
        if let Some(index) = self.find(target) {
            context.forget(&mut self.memories.remove(index));
            self.retag();
        }
    }

    pub fn forget_all(&mut self, context: &mut MindContext) {
        std::mem::take(&mut self.memories)
            .iter_mut()
            .for_each(|stored| context.forget(stored));
    }

    pub fn next_expiry(&self, rates: &AwarenessRates) -> i64 {
        self.memories
            .iter()
            .map(|stored| stored.expiry(rates))
            .min()
            .unwrap_or(i64::MAX)
    }

    pub fn targets(&self) -> ArrayVec<Uuid, MAX_MEMORIES_PER_MOB> {
        self.memories.iter().map(|stored| stored.target).collect()
    }

    pub fn recall(&self, now: i64) -> impl Iterator<Item = Memory> {
        self.memories.iter().map(move |stored| stored.at(now))
    }

    #[inline]
    pub fn memory_of(&self, target: Uuid, now: i64) -> Option<Memory> {
        self.find(target).map(|index| self.memories[index].at(now))
    }

    /// Takes a saved memory, unless it is damaged, known already, or one too many.
    pub fn restore(&mut self, memory: Memory, now: i64) {
        let sound = (0.0..=1.0).contains(&memory.awareness) && memory.position.is_finite();
        if sound && self.memories.len() < MAX_MEMORIES_PER_MOB && self.find(memory.target).is_none()
        {
            self.push(StoredMemory::new(memory, now));
        }
    }
}
