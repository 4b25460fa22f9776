//! One mob's memories, and the rules by which they change.

use glam::DVec3;

use super::trace::{Trace, UNSEEN};
use super::{AlertLevel, Memory, Sense};
use crate::limits::MAX_MEMORIES_PER_MOB;
use crate::{Change, Percept, Rates, Slot, Uuid};

/// A target as one sense has it at this moment.
#[derive(Clone, Copy)]
pub(super) struct Stimulus {
    pub target: Uuid,
    pub slot: Slot,
    pub position: DVec3,
    pub sense: Sense,
}

/// The observer whose memories are changing, and where the changes go.
pub(super) struct Moment<'a> {
    pub observer: Slot,
    pub rates: &'a Rates,
    pub now: i64,
    pub percepts: &'a mut Vec<Percept>,
}

impl Moment<'_> {
    fn tell(&mut self, change: Change, trace: &Trace) {
        self.percepts.push(Percept::Changed {
            observer: self.observer,
            change,
            memory: trace.at(self.now),
        });
    }

    fn set_awareness(&mut self, trace: &mut Trace, awareness: f64) {
        trace.awareness = awareness.clamp(0.0, 1.0);
        self.set_level(trace, AlertLevel::at(trace.awareness, self.rates));
    }

    fn set_level(&mut self, trace: &mut Trace, level: AlertLevel) {
        let previous = std::mem::replace(&mut trace.level, level);
        if previous != level {
            self.tell(Change::Alert { previous }, trace);
        }
    }

    fn set_in_sight(&mut self, trace: &mut Trace, in_sight: bool) {
        if std::mem::replace(&mut trace.in_sight, in_sight) != in_sight {
            self.tell(
                if in_sight {
                    Change::SightGained
                } else {
                    Change::SightLost
                },
                trace,
            );
        }
    }

    /// Subscribers see every state end before the memory does.
    fn forget(&mut self, trace: &mut Trace) {
        trace.awareness = 0.0;
        self.set_in_sight(trace, false);
        self.set_level(trace, AlertLevel::Unaware);
        self.tell(Change::Forgot, trace);
    }
}

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Mind {
    traces: Vec<Trace>,
    /// For each trace a byte of its target's UUID, so that finding one reads no other.
    tags: [u8; MAX_MEMORIES_PER_MOB],
}

#[inline]
fn tag_of([high, low]: Uuid) -> u8 {
    (high ^ low) as u8
}

impl Mind {
    pub fn len(&self) -> usize {
        self.traces.len()
    }

    /// The traces that may be of the target.
    #[inline]
    fn tagged(&self, target: Uuid) -> impl Iterator<Item = (usize, &Trace)> {
        let (tag, traces) = (tag_of(target), self.traces.iter().enumerate());
        let tagged = traces
            .zip(&self.tags)
            .filter(move |(_, other)| **other == tag);
        tagged.map(|(trace, _)| trace)
    }

    #[inline]
    fn find(&self, target: Uuid) -> Option<usize> {
        let found = self
            .tagged(target)
            .find(|(_, trace)| trace.target == target);
        found.map(|(index, _)| index)
    }

    #[inline]
    pub fn warm(&self, target: Uuid) {
        self.tagged(target)
            .next()
            .inspect(|(_, trace)| trace.warm());
    }

    #[inline]
    pub fn warm_all(&self) {
        self.traces.iter().for_each(Trace::warm);
    }

    fn push(&mut self, trace: Trace) {
        self.tags[self.traces.len()] = tag_of(trace.target);
        self.traces.push(trace);
    }

    fn retag(&mut self) {
        for (tag, trace) in self.tags.iter_mut().zip(&self.traces) {
            *tag = tag_of(trace.target);
        }
    }

    /// `None` when the mind is full of things that matter more.
    #[inline]
    fn perceive(&mut self, moment: &mut Moment, stimulus: Stimulus) -> Option<&mut Trace> {
        self.perceive_at(self.find(stimulus.target), moment, stimulus)
    }

    #[inline]
    fn perceive_at(
        &mut self,
        known: Option<usize>,
        moment: &mut Moment,
        stimulus: Stimulus,
    ) -> Option<&mut Trace> {
        let Stimulus {
            slot,
            position,
            sense,
            ..
        } = stimulus;
        let index = known.or_else(|| self.learn_of(moment, stimulus))?;
        let trace = &mut self.traces[index];
        // A block that breaks at arm's length says less of where someone is than the eyes do.
        if !(sense == Sense::Hearing && trace.in_sight) {
            (trace.slot_hint, trace.position, trace.sense) = (slot, position, sense);
            trace.perceived_at = moment.now;
        }
        trace.stirred |= matches!(sense, Sense::Damage | Sense::Touch);
        Some(trace)
    }

    #[cold]
    fn learn_of(&mut self, moment: &mut Moment, stimulus: Stimulus) -> Option<usize> {
        self.make_room(moment, stimulus.sense)?;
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
        self.traces.reserve_exact(1);
        self.push(Trace::new(memory, moment.now));
        Some(self.traces.len() - 1)
    }

    fn make_room(&mut self, moment: &mut Moment, sense: Sense) -> Option<()> {
        if self.traces.len() >= MAX_MEMORIES_PER_MOB {
            let is_current = |trace: &Trace| trace.in_sight || trace.perceived_at == moment.now;
            let weight = |trace: &Trace| {
                (
                    trace.attacker_until > moment.now,
                    is_current(trace),
                    trace.perceived_at,
                )
            };
            let (index, least) = self
                .traces
                .iter()
                .enumerate()
                .min_by_key(|(_, trace)| weight(trace))?;
            if sense != Sense::Damage && is_current(least) {
                return None;
            }
            moment.forget(&mut self.traces.remove(index));
            self.retag();
        }
        Some(())
    }

    pub fn see(&mut self, moment: &mut Moment, stimulus: Stimulus, clarity: f64) {
        if let Some(trace) = self.perceive(moment, stimulus) {
            trace.clarity = clarity;
        }
    }

    /// Follows the calls to `see` of one scan.
    pub fn finish_scan(&mut self, moment: &mut Moment, seconds: f64) {
        for trace in &mut self.traces {
            let clarity = std::mem::replace(&mut trace.clarity, UNSEEN);
            let stirred = std::mem::take(&mut trace.stirred);
            let gain = moment.rates.gain * seconds * clarity.max(0.0);
            let change = if gain > 0.0 || stirred {
                gain
            } else {
                -(moment.rates.decay * seconds)
            };
            let awareness = (trace.awareness + change).clamp(0.0, 1.0);
            trace.awareness = awareness;
            moment.set_in_sight(trace, clarity != UNSEEN);
            moment.set_awareness(trace, awareness);
        }
    }

    /// Returns whether the target is new to it. Otherwise no memory now runs out sooner.
    pub fn hear(&mut self, moment: &mut Moment, stimulus: Stimulus, gain: f64) -> bool {
        let known = self.find(stimulus.target);
        let Rates {
            suspicious,
            alerted,
            ..
        } = *moment.rates;
        // Halfway between the thresholds, so that a scan's decay does not undo each footstep.
        let ceiling = if suspicious < alerted {
            (suspicious + alerted) / 2.0
        } else {
            alerted / 2.0
        };
        if let Some(trace) = self.perceive_at(known, moment, stimulus) {
            let awareness = trace.awareness;
            // Footsteps keep a mob suspicious, but do not keep it alerted.
            trace.stirred |= awareness <= ceiling;
            moment.set_awareness(trace, (awareness + gain).min(ceiling).max(awareness));
        }
        known.is_none()
    }

    pub fn feel(&mut self, moment: &mut Moment, stimulus: Stimulus, gain: f64) {
        if let Some(trace) = self.perceive(moment, stimulus) {
            moment.set_awareness(trace, trace.awareness + gain);
        }
    }

    pub fn suffer(&mut self, moment: &mut Moment, stimulus: Stimulus, blind_side: bool) {
        if let Some(trace) = self.perceive(moment, stimulus) {
            trace.attacker_until = moment.now + i64::from(moment.rates.attacker_memory_ticks);
            let previous = std::mem::replace(&mut trace.level, AlertLevel::Alerted);
            trace.awareness = 1.0;
            moment.tell(Change::Attacked { blind_side }, trace);
            if previous != AlertLevel::Alerted {
                moment.tell(Change::Alert { previous }, trace);
            }
        }
    }

    /// Returns whether the target counted as an attacker.
    pub fn pardon(&mut self, target: Uuid, now: i64) -> bool {
        let marked = self
            .traces
            .iter_mut()
            .find(|trace| trace.target == target && trace.attacker_until > now);
        marked.map(|trace| trace.attacker_until = now).is_some()
    }

    pub fn forget_expired(&mut self, moment: &mut Moment) {
        self.traces.retain_mut(|trace| {
            let expired = trace.expiry(moment.rates) <= moment.now;
            if expired {
                moment.forget(trace);
            }
            !expired
        });
        self.retag();
    }

    pub fn forget_all(&mut self, moment: &mut Moment) {
        std::mem::take(&mut self.traces)
            .iter_mut()
            .for_each(|trace| moment.forget(trace));
    }

    pub fn next_expiry(&self, rates: &Rates) -> i64 {
        self.traces
            .iter()
            .map(|trace| trace.expiry(rates))
            .min()
            .unwrap_or(i64::MAX)
    }

    pub fn recall(&self, now: i64) -> impl Iterator<Item = Memory> {
        self.traces.iter().map(move |trace| trace.at(now))
    }

    /// Takes a saved memory, unless it is damaged, known already, or one too many.
    pub fn restore(&mut self, memory: Memory, now: i64) {
        let sound = (0.0..=1.0).contains(&memory.awareness) && memory.position.is_finite();
        if sound && self.traces.len() < MAX_MEMORIES_PER_MOB && self.find(memory.target).is_none() {
            self.push(Trace::new(memory, now));
        }
    }
}
