//! One mob's memories, and the rules by which they change.

use glam::DVec3;

use super::{AlertLevel, Memory, Sense};
use crate::limits::MAX_MEMORIES_PER_MOB;
use crate::{Change, Percept, Rates, Slot, Uuid};

/// A memory with its times as ticks of the level. They are signed, as a restored one may predate it.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    memory: Memory,
    perceived_at: i64,
    attacker_until: i64,
    /// Set while a scan is being applied.
    clarity: Option<f64>,
    /// Heard, felt or hit since the last scan, which then does not let it fade.
    stirred: bool,
}

impl Trace {
    fn at(&self, now: i64) -> Memory {
        let ticks = |span: i64| span.clamp(0, u32::MAX.into()) as u32;
        Memory {
            age: ticks(now - self.perceived_at),
            attacker_ticks_left: ticks(self.attacker_until - now),
            ..self.memory
        }
    }

    fn expiry(&self, rates: &Rates) -> i64 {
        let remembered_until = self.perceived_at + i64::from(rates.memory_ticks);
        if self.memory.in_sight {
            i64::MAX
        } else {
            remembered_until.max(self.attacker_until)
        }
    }
}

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
        trace.memory.awareness = awareness.clamp(0.0, 1.0);
        self.set_level(trace, AlertLevel::at(trace.memory.awareness, self.rates));
    }

    fn set_level(&mut self, trace: &mut Trace, level: AlertLevel) {
        let previous = std::mem::replace(&mut trace.memory.level, level);
        if previous != level {
            self.tell(Change::Alert { previous }, trace);
        }
    }

    fn set_in_sight(&mut self, trace: &mut Trace, in_sight: bool) {
        if std::mem::replace(&mut trace.memory.in_sight, in_sight) != in_sight {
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
        trace.memory.awareness = 0.0;
        self.set_in_sight(trace, false);
        self.set_level(trace, AlertLevel::Unaware);
        self.tell(Change::Forgot, trace);
    }
}

#[derive(Default)]
pub(super) struct Mind(Vec<Trace>);

impl Mind {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// `None` when the mind is full of things that matter more.
    fn perceive(&mut self, moment: &mut Moment, stimulus: Stimulus) -> Option<&mut Trace> {
        let Stimulus {
            target,
            slot,
            position,
            sense,
        } = stimulus;
        let index = match self
            .0
            .iter()
            .position(|trace| trace.memory.target == target)
        {
            Some(index) => index,
            None => {
                self.make_room(moment, sense)?;
                let level = AlertLevel::Unaware;
                let memory = Memory {
                    target,
                    slot_hint: slot,
                    awareness: 0.0,
                    level,
                    in_sight: false,
                    position,
                    sense,
                    age: 0,
                    attacker_ticks_left: 0,
                };
                // Most mobs know one or two targets.
                self.0.reserve_exact(1);
                self.0.push(Trace {
                    memory,
                    perceived_at: moment.now,
                    attacker_until: moment.now,
                    clarity: None,
                    stirred: false,
                });
                self.0.len() - 1
            }
        };
        let trace = &mut self.0[index];
        // A block that breaks at arm's length says less of where someone is than the eyes do.
        if !(sense == Sense::Hearing && trace.memory.in_sight) {
            trace.memory = Memory {
                slot_hint: slot,
                position,
                sense,
                ..trace.memory
            };
            trace.perceived_at = moment.now;
        }
        trace.stirred |= matches!(sense, Sense::Damage | Sense::Touch);
        Some(trace)
    }

    fn make_room(&mut self, moment: &mut Moment, sense: Sense) -> Option<()> {
        if self.0.len() >= MAX_MEMORIES_PER_MOB {
            let is_current =
                |trace: &Trace| trace.memory.in_sight || trace.perceived_at == moment.now;
            let weight = |trace: &Trace| {
                (
                    trace.attacker_until > moment.now,
                    is_current(trace),
                    trace.perceived_at,
                )
            };
            let (index, least) = self
                .0
                .iter()
                .enumerate()
                .min_by_key(|(_, trace)| weight(trace))?;
            if sense != Sense::Damage && is_current(least) {
                return None;
            }
            moment.forget(&mut self.0.remove(index));
        }
        Some(())
    }

    pub fn see(&mut self, moment: &mut Moment, stimulus: Stimulus, clarity: f64) {
        if let Some(trace) = self.perceive(moment, stimulus) {
            trace.clarity = Some(clarity);
        }
    }

    /// Follows the calls to `see` of one scan.
    pub fn finish_scan(&mut self, moment: &mut Moment, seconds: f64) {
        for trace in &mut self.0 {
            let (clarity, stirred) = (trace.clarity.take(), std::mem::take(&mut trace.stirred));
            let gain = moment.rates.gain * seconds * clarity.unwrap_or(0.0);
            let change = if gain > 0.0 || stirred {
                gain
            } else {
                -(moment.rates.decay * seconds)
            };
            let awareness = (trace.memory.awareness + change).clamp(0.0, 1.0);
            trace.memory.awareness = awareness;
            moment.set_in_sight(trace, clarity.is_some());
            moment.set_awareness(trace, awareness);
        }
    }

    pub fn hear(&mut self, moment: &mut Moment, stimulus: Stimulus, gain: f64) {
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
        if let Some(trace) = self.perceive(moment, stimulus) {
            let awareness = trace.memory.awareness;
            // Footsteps keep a mob suspicious, but do not keep it alerted.
            trace.stirred |= awareness <= ceiling;
            moment.set_awareness(trace, (awareness + gain).min(ceiling).max(awareness));
        }
    }

    pub fn feel(&mut self, moment: &mut Moment, stimulus: Stimulus, gain: f64) {
        if let Some(trace) = self.perceive(moment, stimulus) {
            moment.set_awareness(trace, trace.memory.awareness + gain);
        }
    }

    pub fn suffer(&mut self, moment: &mut Moment, stimulus: Stimulus, blind_side: bool) {
        if let Some(trace) = self.perceive(moment, stimulus) {
            trace.attacker_until = moment.now + i64::from(moment.rates.attacker_memory_ticks);
            let previous = std::mem::replace(&mut trace.memory.level, AlertLevel::Alerted);
            trace.memory.awareness = 1.0;
            moment.tell(Change::Attacked { blind_side }, trace);
            if previous != AlertLevel::Alerted {
                moment.tell(Change::Alert { previous }, trace);
            }
        }
    }

    /// Returns whether the target counted as an attacker.
    pub fn pardon(&mut self, target: Uuid, now: i64) -> bool {
        let marked = self
            .0
            .iter_mut()
            .find(|trace| trace.memory.target == target && trace.attacker_until > now);
        marked.map(|trace| trace.attacker_until = now).is_some()
    }

    pub fn forget_expired(&mut self, moment: &mut Moment) {
        self.0.retain_mut(|trace| {
            let expired = trace.expiry(moment.rates) <= moment.now;
            if expired {
                moment.forget(trace);
            }
            !expired
        });
    }

    pub fn forget_all(&mut self, moment: &mut Moment) {
        std::mem::take(&mut self.0)
            .iter_mut()
            .for_each(|trace| moment.forget(trace));
    }

    pub fn next_expiry(&self, rates: &Rates) -> i64 {
        self.0
            .iter()
            .map(|trace| trace.expiry(rates))
            .min()
            .unwrap_or(i64::MAX)
    }

    pub fn recall(&self, now: i64) -> impl Iterator<Item = Memory> {
        self.0.iter().map(move |trace| trace.at(now))
    }

    /// Takes a saved memory, unless it is damaged, known already, or one too many.
    pub fn restore(&mut self, memory: Memory, now: i64) {
        let sound = (0.0..=1.0).contains(&memory.awareness) && memory.position.is_finite();
        if sound
            && self.0.len() < MAX_MEMORIES_PER_MOB
            && self
                .0
                .iter()
                .all(|trace| trace.memory.target != memory.target)
        {
            let (perceived_at, attacker_until) = (
                now - i64::from(memory.age),
                now + i64::from(memory.attacker_ticks_left),
            );
            self.0.push(Trace {
                memory,
                perceived_at,
                attacker_until,
                clarity: None,
                stirred: false,
            });
        }
    }
}
