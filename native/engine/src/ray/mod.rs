//! Lines through the mirrored blocks.

#[cfg(all(test, target_arch = "x86_64"))]
mod agreement;
mod game_ray;
#[cfg(target_arch = "x86_64")]
mod simd;
mod terrain;
mod walk;

pub use terrain::{Line, Obstacle};
pub(crate) use terrain::{Opacity, Terrain};
