//! A sound that waits for the end of its tick.

use super::modifiers::Loudness;
use super::{Origin, Sound};

pub(super) struct QueuedSound {
    pub sound: Sound,
    pub origin: Origin,
    pub is_thunder: bool,
    pub is_movement: bool,
    pub loudness: Loudness,
    /// The ticket of the sound that named the cause: its own, or one that was merged into it.
    pub cause_ticket: u32,
    pub merged: Option<Merge>,
    /// Has been matched with a played sound.
    pub paired: bool,
    /// A player made it, or threw or rides what did.
    pub by_player: bool,
    pub over_limit: bool,
}

/// What a sound was counted as one with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Merge {
    /// The game event of a played sound, or the other way round.
    Twin,
    Repeat,
}
