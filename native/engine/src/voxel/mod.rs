//! The engine's copy of the blocks that rays have needed.

mod blocks;
mod mirror;
mod palette;
mod section;

pub(crate) use blocks::{AIR, BlockClass, ClassId};
pub use blocks::{BlockFacts, Shape};
pub(crate) use mirror::Mirror;
pub use palette::encode_section;
pub(crate) use section::local_index;
