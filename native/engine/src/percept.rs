//! What a tick tells the host.

use crate::{Heard, Memory, Slot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Percept {
    /// Repeats on every scan while the target is visible.
    Spotted { observer: Slot, target: Slot },
    Heard {
        observer: Slot,
        ticket: u32,
        /// Of the sound that named the cause, which may be one that was merged into this one.
        cause_ticket: u32,
        heard: Heard,
    },
    /// `memory` is as the change left it.
    Changed {
        observer: Slot,
        change: Change,
        memory: Memory,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    SightGained,
    SightLost,
    Alert { previous: crate::AlertLevel },
    Attacked { blind_side: bool },
    Forgot,
}
