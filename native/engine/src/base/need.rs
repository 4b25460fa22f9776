//! What the engine asks of its host.

use glam::IVec3;

use super::{Segment, Slot};

/// Something that an operation can't go on without. The host supplies it and calls again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    /// The blocks of a section, by section coordinates.
    Section(IVec3),
    BlockState(u32),
    /// The boxes of one block whose shape depends on more than its state.
    Shape {
        cell: IVec3,
        observer: Slot,
    },
    Exposure(Slot),
    /// The game's `getVisibilityPercent`.
    Visibility {
        observer: Slot,
        target: Slot,
    },
    /// The first `limit` blocks on the game's own ray, for an observer with the flag `GAME_RAY`.
    GameRay {
        observer: Slot,
        segment: Segment,
        limit: u32,
    },
    /// Whether another mod hides the target, for an observer with the flag `SIGHT_HOOKS`.
    SightHooks {
        observer: Slot,
        target: Slot,
    },
}

impl Need {
    /// Equal for equal needs.
    pub(crate) fn key(&self) -> (u8, [i32; 3], [u32; 2], [u64; 6]) {
        match *self {
            Self::Section(at) => (0, at.into(), [0; 2], [0; 6]),
            Self::BlockState(id) => (1, [0; 3], [id, 0], [0; 6]),
            Self::Shape { cell, observer } => (2, cell.into(), [observer, 0], [0; 6]),
            Self::Exposure(slot) => (3, [0; 3], [slot, 0], [0; 6]),
            Self::Visibility { observer, target } => (4, [0; 3], [observer, target], [0; 6]),
            Self::GameRay {
                observer,
                segment,
                limit,
            } => (5, [0; 3], [observer, limit], segment.bits()),
            Self::SightHooks { observer, target } => (6, [0; 3], [observer, target], [0; 6]),
        }
    }
}
