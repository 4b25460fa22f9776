//! How one memory changes, and what is reported of that.

use glam::DVec3;

use super::stored::{StoredMemory, UNSEEN};
use super::{AlertLevel, Gain, Memory};
use crate::base::Slot;
use crate::entity::AwarenessRates;

/// Awareness this near a threshold has reached it: ten gains of 0.1 fall short of 1 by rounding.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    SightGained,
    SightLost,
    Alert { previous: AlertLevel },
    Attacked { blind_side: bool },
    Forgot,
}

pub(crate) struct MemoryChange {
    pub observer: Slot,
    pub change: Change,
    /// As the change left it.
    pub memory: Memory,
}

/// The observer whose memories are changing, and where the changes go.
pub(super) struct MindContext<'a> {
    pub observer: Slot,
    pub position: DVec3,
    pub rates: &'a AwarenessRates,
    pub now: i64,
    pub changes: &'a mut Vec<MemoryChange>,
}

impl MindContext<'_> {
    #[inline]
    pub fn apply(&mut self, stored: &mut StoredMemory, gain: Gain) {
        match gain {
            Gain::Sustained { clarity } => stored.clarity = clarity,
            Gain::Once { amount, ceiling } => {
                if stored.awareness <= ceiling + TOLERANCE {
                    (stored.stimulated, stored.gained_at) = (true, self.now);
                }
                let raised = self.add_awareness(stored.awareness, amount).min(ceiling);
                self.set_awareness(stored, raised.max(stored.awareness));
            }
            Gain::Attack { blind_side } => {
                stored.attacker_until = self.now + i64::from(self.rates.attacker_memory_ticks);
                let previous = std::mem::replace(&mut stored.level, AlertLevel::Alerted);
                (stored.awareness, stored.stimulated, stored.gained_at) = (1.0, true, self.now);
                self.report(Change::Attacked { blind_side }, stored);
                if previous != AlertLevel::Alerted {
                    self.report(Change::Alert { previous }, stored);
                }
            }
        }
    }

    #[inline]
    pub fn finish_scan(&mut self, stored: &mut StoredMemory, seconds: f64) {
        let clarity = std::mem::replace(&mut stored.clarity, UNSEEN);
        let is_held = std::mem::take(&mut stored.stimulated)
            || self.now - stored.gained_at <= i64::from(self.rates.hold_ticks);
        let gain = self.rates.gain * seconds * clarity.max(0.0);
        if gain > 0.0 {
            stored.gained_at = self.now;
        }
        let change = if gain > 0.0 || is_held {
            gain
        } else {
            -(self.rates.decay * seconds)
        };
        stored.awareness = self.add_awareness(stored.awareness, change);
        self.set_in_sight(stored, clarity != UNSEEN);
        self.set_awareness(stored, stored.awareness);
    }

    fn report(&mut self, change: Change, stored: &StoredMemory) {
        self.changes.push(MemoryChange {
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
    pub fn forget(&mut self, stored: &mut StoredMemory) {
        stored.awareness = 0.0;
        self.set_in_sight(stored, false);
        self.set_level(stored, AlertLevel::Unaware);
        self.report(Change::Forgot, stored);
    }
}
