//! The engine's copy of the blocks that rays have needed.

mod blocks;
mod mirror;
mod palette;
mod section;
mod store;

pub(crate) use blocks::{BlockClass, ClassId, SOLID};
pub use blocks::{BlockFacts, Shape, tells_materials_apart};
pub(crate) use mirror::Mirror;
pub use palette::encode_section;
pub(crate) use section::{Section, local_index};
#[cfg(target_arch = "x86_64")]
pub(crate) use store::{BEYOND_BUILD_HEIGHT, MISSING, SectionId, link_index};
