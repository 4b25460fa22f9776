//! Lines through the mirrored blocks.

mod terrain;
mod walk;

pub(crate) use terrain::Terrain;
pub use terrain::{Line, Obstacle};
