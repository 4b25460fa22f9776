//! What a tick tells the host.

use glam::DVec3;

use crate::base::Slot;
use crate::mind::{Change, Memory};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heard {
    /// After the listener's multiplier, and after occlusion.
    pub range: f64,
    /// Straight from the listener's feet.
    pub distance: f64,
    /// Equal to `distance` unless the sound went round something.
    pub path_length: f64,
    /// Range lost in materials on the way.
    pub muffling: f64,
    /// From the listener's ears to where the sound seemed to come from; of length 1, or 0.
    pub direction: DVec3,
}
