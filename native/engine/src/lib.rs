//! Sight, hearing and memory for Minecraft mobs.
//!
//! A host keeps a table of [`Body`] records and a [`Level`]. It tells the level of changes, then runs
//! an operation such as [`Level::tick`] or [`Level::can_see`]. The engine never calls back: an operation
//! that lacks something lists its [`Need`]s, and the host supplies them and calls again. A Rust host
//! implements [`Game`] and lets [`Level::complete`] do that.

mod base;
pub mod config;
mod entity;
mod level;
mod mind;
mod ray;
mod senses;
mod view;
mod voxel;

pub use base::{
    Aabb, ConditionSet, Error, Exposure, GameHit, NO_SLOT, Need, Segment, Slot, Stance, Uuid,
    cell_of, fault, limits, record,
};
pub use entity::{AwarenessRates, Body, COLUMN_BITS, KindFacts, Traits, flags, view_vector};
pub use glam::{DVec3, IVec3};
pub use level::{Game, Level, Poll, Stats};
pub use mind::{AlertLevel, Change, Memory, Sense};
pub use ray::{Line, Obstacle};
pub use senses::hearing::{
    ArmorFacts, Cause, Origin, RememberedSound, Sound, SoundFacts, SoundModifier, SoundOutcome,
    SoundReport, sound_flags,
};
pub use senses::percept::{Heard, Percept};
pub use senses::reported::ReportedStimulus;
pub use senses::sight::{BodyPoint, Check, Crossing, Ineligible, SightReport, Step};
pub use voxel::{BlockFacts, Shape, encode_section, tells_materials_apart};
