//! What one mob knows of one target.

use glam::DVec3;
use serde::Serialize;

use super::Sense;
use crate::base::{Slot, Uuid};
use crate::entity::AwarenessRates;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum AlertLevel {
    Unaware,
    Suspicious,
    Alerted,
}

impl AlertLevel {
    pub const ALL: [Self; 3] = [Self::Unaware, Self::Suspicious, Self::Alerted];

    pub(super) fn at(awareness: f64, rates: &AwarenessRates) -> Self {
        if awareness >= rates.alerted {
            Self::Alerted
        } else if awareness >= rates.suspicious {
            Self::Suspicious
        } else {
            Self::Unaware
        }
    }
}

/// Times are relative, so that a memory means the same after a reload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub target: Uuid,
    /// Where the target was in the host's table. The slot may have changed hands since.
    pub slot_hint: Slot,
    pub awareness: f64,
    pub level: AlertLevel,
    pub in_sight: bool,
    /// Its feet when it was last perceived; for hearing, where the sound was.
    pub position: DVec3,
    /// The sense that gave `position`.
    pub sense: Sense,
    /// Ticks since then.
    pub age: u32,
    /// Ticks for which it still counts as an attacker.
    pub attacker_ticks_left: u32,
}
