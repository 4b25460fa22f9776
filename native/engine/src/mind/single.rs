//! One mob's memories, and the rules by which they change.

use arrayvec::ArrayVec;
use glam::DVec3;

use super::eviction;
use super::stored::{StoredMemory, UNSEEN};
use super::{AlertLevel, Memory, Sense};
use crate::limits::MAX_MEMORIES_PER_MOB;
use crate::{AwarenessRates, Change, Percept, Slot, Uuid};

/// Awareness this near a threshold has reached it: ten gains of 0.1 fall short of 1 by rounding.
const TOLERANCE: f64 = 1e-6;

/// A target as one sense has it at this moment.
#[derive(Clone, Copy)]
pub(super) struct Stimulus {
    pub target: Uuid,
    pub slot: Slot,
    pub is_player: bool,
    pub position: DVec3,
    pub sense: Sense,
}

/// The observer whose memories are changing, and where the changes go.
pub(super) struct MindContext<'a> {
    pub observer: Slot,
    pub position: DVec3,
    pub rates: &'a AwarenessRates,
    pub now: i64,
    pub percepts: &'a mut Vec<Percept>,
}

impl MindContext<'_> {
    fn report(&mut self, change: Change, stored: &StoredMemory) {
        self.percepts.push(Percept::Changed {
            observer: self.observer,
            change,
            memory: stored.at(self.now),
        });
    }

    fn add_awareness(&self, awareness: f64, change: f64) -> f64 {
        let sum = (awareness + change).clamp(0.0, 1.0);
        let marks = [self.rates.alerted, self.rates.suspicious, 0.0, 1.0];
        // A smaller change could never leave a mark.
        let reached = |mark: &f64| (sum - mark).abs() < TOLERANCE && change.abs() > TOLERANCE;
        marks.into_iter().find(reached).unwrap_or(sum)
    }

    fn set_awareness(&mut self, stored: &mut StoredMemory, awareness: f64) {
        stored.awareness = awareness;
        self.set_level(stored, AlertLevel::at(stored.awareness, self.rates));
    }

    fn set_level(&mut self, stored: &mut StoredMemory, level: AlertLevel) {
        let previous = std::mem::replace(&mut stored.level, level);
        if previous != level {
            self.report(Change::Alert { previous }, stored);
        }
    }

    fn set_in_sight(&mut self, stored: &mut StoredMemory, in_sight: bool) {
        if std::mem::replace(&mut stored.in_sight, in_sight) != in_sight {
            self.report(
                if in_sight {
                    Change::SightGained
                } else {
                    Change::SightLost
                },
                stored,
            );
        }
    }

    /// Subscribers see every state end before the memory does.
    fn forget(&mut self, stored: &mut StoredMemory) {
        stored.awareness = 0.0;
        self.set_in_sight(stored, false);
        self.set_level(stored, AlertLevel::Unaware);
        self.report(Change::Forgot, stored);
    }
}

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
    fn tagged(&self, target: Uuid) -> impl Iterator<Item = (usize, &StoredMemory)> {
        let (tag, memories) = (tag_of(target), self.memories.iter().enumerate());
        let tagged = memories
            .zip(&self.tags)
            .filter(move |(_, other)| **other == tag);
        tagged.map(|(stored, _)| stored)
    }

    #[inline]
    fn find(&self, target: Uuid) -> Option<usize> {
        let found = self
            .tagged(target)
            .find(|(_, stored)| stored.target == target);
        found.map(|(index, _)| index)
    }

    #[inline]
    pub fn preload(&self, target: Uuid) {
        self.tagged(target)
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

    /// `None` when the mind is full of things that matter more.
    #[inline]
    fn perceive(
        &mut self,
        context: &mut MindContext,
        stimulus: Stimulus,
    ) -> Option<&mut StoredMemory> {
        self.perceive_at(self.find(stimulus.target), context, stimulus)
    }

    #[inline]
    fn perceive_at(
        &mut self,
        known: Option<usize>,
        context: &mut MindContext,
        stimulus: Stimulus,
    ) -> Option<&mut StoredMemory> {
        let Stimulus {
            slot,
            position,
            sense,
            ..
        } = stimulus;
        let index = known.or_else(|| self.add(context, stimulus))?;
        let stored = &mut self.memories[index];
        stored.is_player = stimulus.is_player;
        // A sound says less of where someone is than the eyes do, or than a hit or a louder sound
        // of the same tick.
        let is_placed = stored.in_sight || stored.perceived_at == context.now;
        if !(sense == Sense::Hearing && is_placed) {
            (stored.slot_hint, stored.position, stored.sense) = (slot, position, sense);
            stored.perceived_at = context.now;
        }
        stored.stimulated |= matches!(sense, Sense::Damage | Sense::Touch);
        Some(stored)
    }

    #[cold]
    fn add(&mut self, context: &mut MindContext, stimulus: Stimulus) -> Option<usize> {
        if self.memories.len() >= MAX_MEMORIES_PER_MOB {
            let index = eviction::displaced(&self.memories, context, &stimulus)?;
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
            age: 0,
            attacker_ticks_left: 0,
        };
        // Most mobs know one or two targets.
        self.memories.reserve_exact(1);
        self.push(StoredMemory::new(memory, context.now));
        Some(self.memories.len() - 1)
    }

    /// Where one sense brings more than there is room for, who gets in must not depend on the order
    /// in which they come. So known targets are renewed first, and then newcomers go by precedence.
    #[inline]
    fn perceive_each(
        &mut self,
        context: &mut MindContext,
        stimuli: impl ExactSizeIterator<Item = (Stimulus, f64)>,
        apply: impl Fn(&mut MindContext, &mut StoredMemory, f64),
    ) {
        let (has_room, mut newcomers) = (
            self.len() + stimuli.len() <= MAX_MEMORIES_PER_MOB,
            Vec::new(),
        );
        for (stimulus, strength) in stimuli {
            let known = self.find(stimulus.target);
            if known.is_none() && !has_room {
                newcomers.push((stimulus, strength));
            } else if let Some(stored) = self.perceive_at(known, context, stimulus) {
                apply(context, stored, strength);
            }
        }
        newcomers.sort_unstable_by_key(|(stimulus, _)| eviction::precedence(context, stimulus));
        // Once one is refused, so are all later ones of its sort.
        for alike in newcomers.chunk_by(|a, b| a.0.is_player == b.0.is_player) {
            for &(stimulus, strength) in alike {
                let Some(stored) = self.perceive(context, stimulus) else {
                    break;
                };
                apply(context, stored, strength);
            }
        }
    }

    /// Takes each target that a scan has shown, with its clarity.
    #[inline]
    pub fn see(
        &mut self,
        context: &mut MindContext,
        stimuli: impl ExactSizeIterator<Item = (Stimulus, f64)>,
    ) {
        self.perceive_each(context, stimuli, |_, stored, clarity| {
            stored.clarity = clarity
        });
    }

    /// Follows `see` in each scan.
    pub fn finish_scan(&mut self, context: &mut MindContext, seconds: f64) {
        for stored in &mut self.memories {
            let clarity = std::mem::replace(&mut stored.clarity, UNSEEN);
            let stimulated = std::mem::take(&mut stored.stimulated);
            let gain = context.rates.gain * seconds * clarity.max(0.0);
            let change = if gain > 0.0 || stimulated {
                gain
            } else {
                -(context.rates.decay * seconds)
            };
            let awareness = context.add_awareness(stored.awareness, change);
            stored.awareness = awareness;
            context.set_in_sight(stored, clarity != UNSEEN);
            context.set_awareness(stored, awareness);
        }
    }

    /// Returns whether the target is new to it. Otherwise no memory now runs out sooner.
    pub fn hear(&mut self, context: &mut MindContext, stimulus: Stimulus, gain: f64) -> bool {
        let known = self.find(stimulus.target);
        let AwarenessRates {
            suspicious,
            alerted,
            ..
        } = *context.rates;
        // Halfway between the thresholds, so that a scan's decay does not undo each footstep.
        let ceiling = if suspicious < alerted {
            (suspicious + alerted) / 2.0
        } else {
            alerted / 2.0
        };
        if let Some(stored) = self.perceive_at(known, context, stimulus) {
            let awareness = stored.awareness;
            // Footsteps keep a mob suspicious, but do not keep it alerted.
            stored.stimulated |= awareness <= ceiling + TOLERANCE;
            let raised = context.add_awareness(awareness, gain).min(ceiling);
            context.set_awareness(stored, raised.max(awareness));
        }
        known.is_none()
    }

    /// Takes each target that touches the mob, with its gain.
    pub fn feel(
        &mut self,
        context: &mut MindContext,
        stimuli: impl ExactSizeIterator<Item = (Stimulus, f64)>,
    ) {
        self.perceive_each(context, stimuli, |context, stored, gain| {
            context.set_awareness(stored, context.add_awareness(stored.awareness, gain));
        });
    }

    pub fn record_hit(&mut self, context: &mut MindContext, stimulus: Stimulus, blind_side: bool) {
        if let Some(stored) = self.perceive(context, stimulus) {
            stored.attacker_until = context.now + i64::from(context.rates.attacker_memory_ticks);
            let previous = std::mem::replace(&mut stored.level, AlertLevel::Alerted);
            stored.awareness = 1.0;
            context.report(Change::Attacked { blind_side }, stored);
            if previous != AlertLevel::Alerted {
                context.report(Change::Alert { previous }, stored);
            }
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

    /// Takes a saved memory, unless it is damaged, known already, or one too many.
    pub fn restore(&mut self, memory: Memory, now: i64) {
        let sound = (0.0..=1.0).contains(&memory.awareness) && memory.position.is_finite();
        if sound && self.memories.len() < MAX_MEMORIES_PER_MOB && self.find(memory.target).is_none()
        {
            self.push(StoredMemory::new(memory, now));
        }
    }
}
