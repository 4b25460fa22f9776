//! What every other module stands on: geometry, limits, errors, needs and threads.

mod answers;
mod bits;
mod condition_set;
mod definitions;
mod error;
pub mod fault;
pub mod geometry;
pub mod limits;
mod need;
mod preload;
mod radix_sort;
pub mod record;
mod slot;
mod workers;

pub(crate) use answers::Answers;
pub use answers::{Exposure, GameHit, Stance};
pub(crate) use bits::set_bits;
pub use condition_set::ConditionSet;
pub(crate) use definitions::Definitions;
pub use error::Error;
pub use geometry::{Aabb, Segment, cell_of};
pub use need::Need;
pub(crate) use preload::preload;
pub(crate) use radix_sort::RadixSort;
pub use slot::{NO_SLOT, Slot, Uuid};
pub(crate) use workers::Workers;
