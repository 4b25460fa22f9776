//! The living entities of a level: their records, their kinds and where they are.

mod body;
mod cone;
mod footprint;
mod grid;
mod index;
mod kinds;
mod modifiers;
mod nearby;
mod occupancy;
mod rectangles;
mod targets;
mod traits;

pub use body::{Body, flags};
pub use cone::view_vector;
pub(crate) use cone::{Bearing, PreparedCone};
pub use footprint::COLUMN_BITS;
pub(crate) use index::{Entities, EntityIndex, EntityRef};
pub use kinds::KindFacts;
pub(crate) use nearby::{Nearby, Sphere};
pub(crate) use occupancy::Occupancy;
pub(crate) use targets::{Candidates, Order, Rank, Reach, Target, TargetIndex};
pub use traits::{AwarenessRates, Traits};
