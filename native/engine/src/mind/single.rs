//! One mob's memories, and the rules by which they change.

use arrayvec::ArrayVec;
use glam::DVec3;

use super::room;
use super::trace::{Trace, UNSEEN};
use super::{AlertLevel, Memory, Sense};
use crate::limits::MAX_MEMORIES_PER_MOB;
use crate::{Change, Percept, Rates, Slot, Uuid};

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
pub(super) struct Moment<'a> {
    pub observer: Slot,
    pub position: DVec3,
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

    fn changed(&self, awareness: f64, change: f64) -> f64 {
        let sum = (awareness + change).clamp(0.0, 1.0);
        let marks = [self.rates.alerted, self.rates.suspicious, 0.0, 1.0];
        // A smaller change could never leave a mark.
        let reached = |mark: &f64| (sum - mark).abs() < TOLERANCE && change.abs() > TOLERANCE;
        marks.into_iter().find(reached).unwrap_or(sum)
    }

    fn set_awareness(&mut self, trace: &mut Trace, awareness: f64) {
        trace.awareness = awareness;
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
        trace.is_player = stimulus.is_player;
        // A sound says less of where someone is than the eyes do, or than a hit or a louder sound
        // of the same tick.
        let is_placed = trace.in_sight || trace.perceived_at == moment.now;
        if !(sense == Sense::Hearing && is_placed) {
            (trace.slot_hint, trace.position, trace.sense) = (slot, position, sense);
            trace.perceived_at = moment.now;
        }
        trace.stirred |= matches!(sense, Sense::Damage | Sense::Touch);
        Some(trace)
    }

    #[cold]
    fn learn_of(&mut self, moment: &mut Moment, stimulus: Stimulus) -> Option<usize> {
        if self.traces.len() >= MAX_MEMORIES_PER_MOB {
            let index = room::displaced(&self.traces, moment, &stimulus)?;
            moment.forget(&mut self.traces.remove(index));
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
        self.traces.reserve_exact(1);
        self.push(Trace::new(memory, moment.now));
        Some(self.traces.len() - 1)
    }

    /// Where one sense brings more than there is room for, who gets in must not depend on the order
    /// in which they come. So known targets are renewed first, and then newcomers go by precedence.
    #[inline]
    fn perceive_each(
        &mut self,
        moment: &mut Moment,
        stimuli: impl ExactSizeIterator<Item = (Stimulus, f64)>,
        apply: impl Fn(&mut Moment, &mut Trace, f64),
    ) {
        let (has_room, mut newcomers) = (
            self.len() + stimuli.len() <= MAX_MEMORIES_PER_MOB,
            Vec::new(),
        );
        for (stimulus, strength) in stimuli {
            let known = self.find(stimulus.target);
            if known.is_none() && !has_room {
                newcomers.push((stimulus, strength));
            } else if let Some(trace) = self.perceive_at(known, moment, stimulus) {
                apply(moment, trace, strength);
            }
        }
        newcomers.sort_unstable_by_key(|(stimulus, _)| room::precedence(moment, stimulus));
        // Once one is refused, so are all later ones of its sort.
        for alike in newcomers.chunk_by(|a, b| a.0.is_player == b.0.is_player) {
            for &(stimulus, strength) in alike {
                let Some(trace) = self.perceive(moment, stimulus) else {
                    break;
                };
                apply(moment, trace, strength);
            }
        }
    }

    /// Takes each target that a scan has shown, with its clarity.
    #[inline]
    pub fn see(
        &mut self,
        moment: &mut Moment,
        stimuli: impl ExactSizeIterator<Item = (Stimulus, f64)>,
    ) {
        self.perceive_each(moment, stimuli, |_, trace, clarity| trace.clarity = clarity);
    }

    /// Follows `see` in each scan.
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
            let awareness = moment.changed(trace.awareness, change);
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
            trace.stirred |= awareness <= ceiling + TOLERANCE;
            let raised = moment.changed(awareness, gain).min(ceiling);
            moment.set_awareness(trace, raised.max(awareness));
        }
        known.is_none()
    }

    /// Takes each target that touches the mob, with its gain.
    pub fn feel(
        &mut self,
        moment: &mut Moment,
        stimuli: impl ExactSizeIterator<Item = (Stimulus, f64)>,
    ) {
        self.perceive_each(moment, stimuli, |moment, trace, gain| {
            moment.set_awareness(trace, moment.changed(trace.awareness, gain));
        });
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

    pub fn targets(&self) -> ArrayVec<Uuid, MAX_MEMORIES_PER_MOB> {
        self.traces.iter().map(|trace| trace.target).collect()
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
