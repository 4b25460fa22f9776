//! Lines through the mirrored blocks.

#[cfg(target_arch = "x86_64")]
pub mod simd;
mod terrain;
mod walk;

pub(crate) use terrain::Terrain;
pub use terrain::{Line, Obstacle};
