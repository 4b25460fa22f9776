//! Sight, hearing and memory for Minecraft mobs.
//!
//! A host keeps a table of [`Body`] records and a [`Level`]. It tells the level of changes, then runs
//! an operation such as [`Level::tick`] or [`Level::can_see`]. The engine never calls back: an operation
//! that lacks something lists its [`Need`]s, and the host supplies them and calls again. A Rust host
//! implements [`Game`] and lets [`Level::complete`] do that.

pub mod config;
mod definitions;
mod entity;
mod error;
pub mod fault;
mod filter;
mod game;
mod geometry;
mod hearing;
mod level;
pub mod limits;
mod mind;
mod need;
mod percept;
mod preload;
mod ray;
mod sight;
mod voxel;
pub mod wire;
mod workers;

pub use entity::{AwarenessRates, Body, KindFacts, NO_SLOT, Slot, Traits, Uuid, flags};
pub use error::Error;
pub use game::Game;
pub use geometry::{Aabb, Segment, cell_of};
pub use glam::{DVec3, IVec3};
pub use hearing::{
    ArmorFacts, Cause, Heard, Origin, Sound, SoundFacts, SoundOutcome, SoundReport, sound_flags,
};
pub use level::{Level, Poll, Stats};
pub use mind::{AlertLevel, Memory, Sense};
pub use need::{Exposure, Need, Stance};
pub use percept::{Change, Percept};
pub use ray::{GameHit, Line, Obstacle};
pub use sight::{BodyPoint, Check, Crossing, Ineligible, SightReport, Step, view_vector};
pub use voxel::{BlockFacts, Shape, encode_section};
