//! What a sense tells a mind.

use glam::DVec3;

use super::Sense;
use crate::base::{Slot, Uuid};
use crate::entity::{Body, flags};

/// How a stimulus raises awareness.
#[derive(Clone, Copy)]
pub(crate) enum Gain {
    /// By this share of the gain rate when the scan finishes. The target is in sight until the next.
    Sustained { clarity: f64 },
    /// At once. Awareness above the ceiling is neither raised nor kept from fading.
    Once { amount: f64, ceiling: f64 },
    /// To the full, and the target counts as an attacker.
    Attack { blind_side: bool },
}

/// A target as one sense has it at this moment.
#[derive(Clone, Copy)]
pub(crate) struct Stimulus {
    pub target: Uuid,
    pub slot: Slot,
    pub is_player: bool,
    pub position: DVec3,
    /// Otherwise the position is only a hint, which gives way to sight and to whatever else is as
    /// fresh.
    pub is_exact: bool,
    /// Ticks since the target was there.
    pub age: u32,
    pub sense: Sense,
    pub gain: Gain,
}

impl Stimulus {
    /// Of a body, where it stands.
    #[inline]
    pub fn of(slot: Slot, body: &Body, sense: Sense, gain: Gain) -> Self {
        Self {
            target: body.uuid,
            slot,
            is_player: body.has(flags::PLAYER),
            position: body.position(),
            is_exact: true,
            age: 0,
            sense,
            gain,
        }
    }
}
